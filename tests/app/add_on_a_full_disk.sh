#!/bin/sh
# Takes the program, a play's id and the bytes to leave free. Run it in a mount namespace, beside plays.sqlite.
mkdir disk && mount -t tmpfs -o size=1m none disk || exit 99
cp plays.sqlite disk
head -c "$3" /dev/zero >disk/spare
cat /dev/zero >disk/filler 2>/dev/null
rm disk/spare
"$1" add "$2" '{"type": "adjust", "player": "Red", "field": "cash", "value": 2}' --database disk/plays.sqlite
status=$?
cp disk/plays.sqlite* .
umount disk && rmdir disk
exit "$status"
