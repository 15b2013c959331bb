"""The subcommands of `tvacha`. Each imports what it needs when it runs, so that all start fast."""
