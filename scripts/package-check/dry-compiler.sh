#!/bin/sh
# Stands in for the C++ compiler, to show in seconds that an installed package can be built. Each of
# m2t's sources is only preprocessed, which finds every header. In place of linking, $BUILT_ADDON,
# which the checkout compiled from the same sources, is copied.
case " $* " in
  *cmTC_*) exec c++ "$@" ;; # CMake trying the compiler out
  *".dir/"*" -c "*) exec c++ "$@" -E -dM -fdirectives-only ;;
  *" -o m2t.node "*) exec cp "$BUILT_ADDON" m2t.node ;;
  *) exec c++ "$@" ;;
esac
