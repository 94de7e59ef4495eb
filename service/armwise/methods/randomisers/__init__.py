"""The rules that turn a plan into one participant's chance of each arm."""
