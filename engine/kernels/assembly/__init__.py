"""Nagata and Kobayashi's genetic algorithm with edge assembly crossover."""
