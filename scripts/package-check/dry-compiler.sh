#!/bin/sh
# Stands in for the C++ compiler, to show in seconds that an installed package can be built. Each of
# m2t's sources is only preprocessed, which finds every header. In place of linking, $BUILT_ADDON,
# which the checkout compiled from the same sources, is copied.
for argument; do
  [ "$previous" = -o ] && output=$argument
  previous=$argument
done
case "$output" in
  *cmTC_*) exec c++ "$@" ;; # CMake trying the compiler out
  *m2t.node) exec cp "$BUILT_ADDON" "$output" ;;
  *.dir/*) exec c++ "$@" -M ;;
  *) exec c++ "$@" ;;
esac
