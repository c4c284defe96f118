namespace Drunkard.Interop;

internal static unsafe class Lists
{
    public delegate int Call<T>(T* buffer, nuint length, nuint* count) where T : unmanaged;

    /// <summary>Calls again if the guess was too short. Guess well where counting is all the work.</summary>
    public static T[] Read<T>(Call<T> call, int guess = 0) where T : unmanaged
    {
        T[] items = guess == 0 ? [] : new T[guess];
        while (true)
        {
            nuint count = 0;
            int status;
            fixed (T* buffer = items)
                status = call(buffer, (nuint)items.Length, &count);
            if (count <= (nuint)items.Length)
            {
                Errors.Check(status);
                Array.Resize(ref items, (int)count);
                return items;
            }
            items = new T[count];
        }
    }
}
