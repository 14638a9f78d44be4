"""The data structure of a tour, and the record of the best one."""
