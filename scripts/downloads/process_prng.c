/* bcryptprimitives.dll, for versions of wine that lack it. Windows has it, and Rust's std seeds hash tables from it. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count)
{
    return RtlGenRandom(bytes, (ULONG)count);
}
