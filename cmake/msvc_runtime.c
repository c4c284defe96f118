/* An object for MSVC names this if it uses floating point. Not every MinGW runtime defines it; Zig's does not. */
__attribute__((selectany)) int _fltused = 0;
