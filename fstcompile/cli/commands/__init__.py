"""One module for each subcommand of `fstc`, named as it is and holding its `command`."""
