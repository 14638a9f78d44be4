"""What `import annealab` offers: a thin layer over the code that the commands use."""
