# The options that make objcopy mark our functions as weak; Objects.cmake says why. Any other symbol that rustc exports
# is hidden, or it would clash with the same one in the other object.
set(weakening_options --wildcard --keep-global-symbol=drunkard_* --weaken-symbol=drunkard_*)
