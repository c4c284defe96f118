/* What an object for MSVC expects of the C runtime, and not every MinGW one has. */

/* It names this if it uses floating point. */
__attribute__((selectany)) int _fltused = 0;

#if defined __x86_64__
/* A large stack frame calls this first. MinGW has the same routine under another name. */
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");
#endif
