/* Xcode may not build a target that has only object files, and Visual Studio links no C runtime into one. */
typedef int drunkard_has_a_c_source;
