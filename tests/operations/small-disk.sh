#!/bin/sh
# Runs the bot so that a write fails, as on a full disk, once a file has $BLOCKS blocks.
trap '' XFSZ
ulimit -f "$BLOCKS"
exec "$BINARY" "$@"
