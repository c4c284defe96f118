using System.Runtime.InteropServices;
using Drunkard;

/// <summary>What the package adds to a level's time, against the bare C calls. It needs Linux's clock.</summary>
static class Timing
{
    public static void Report(double seconds)
    {
        foreach (string name in new[] { "crypt", "caverns", "keep", "dungeon" })
        {
            Compare(name, 80, 50, seconds);
            Compare(name, 1024, 1024, seconds);
        }
    }

    static void Compare(string name, int width, int height, double seconds)
    {
        using var recipe = Recipe.BuiltIn(name);
        Expect.That(drunkard_recipe_built_in([.. name.Select(letter => (byte)letter), 0], out nint bare, 0) == 0);
        void InC(long seed)
        {
            nint tiles = calloc((nuint)(width * height), sizeof(int));
            nint map = drunkard_create(tiles, width, height);
            Expect.That(drunkard_run(map, bare, seed, 0) == 0);
            drunkard_destroy(map);
            free(tiles);
        }
        void InCSharp(long seed) => recipe.Run(seed, width, height);

        // The first round is for the JIT compiler.
        Race(InC, InCSharp, seconds / 2, out _);
        (double c, double package) = Race(InC, InCSharp, seconds, out long levels);
        Console.WriteLine(
            $"{name} {width}x{height}: C {c / levels * 1e3:F3} ms, C# {package / levels * 1e3:F3} ms, " +
            $"{package / c - 1:+0.0%;-0.0%} over {levels} levels");
    }

    /// <summary>The two swap places each seed, as the second finds the processor's caches warm.</summary>
    static (double, double) Race(Action<long> first, Action<long> second, double seconds, out long seed)
    {
        Action<long>[] runners = [first, second];
        double[] totals = [0, 0];
        for (seed = 0; totals[0] < seconds || seed % 2 == 1; seed++)
        {
            foreach (long turn in new[] { seed % 2, 1 - seed % 2 })
            {
                double start = ProcessorSeconds();
                runners[turn](seed);
                totals[turn] += ProcessorSeconds() - start;
            }
        }
        return (totals[0], totals[1]);
    }

    /// <summary>Of the whole process, so that the collector's threads count and other programs do not.</summary>
    static double ProcessorSeconds()
    {
        const int ProcessClock = 2;
        long[] time = [0, 0];
        Expect.That(clock_gettime(ProcessClock, time) == 0);
        return time[0] + time[1] / 1e9;
    }

    [DllImport("libc")] static extern int clock_gettime(int clock, [Out] long[] time);
    [DllImport("libc")] static extern nint calloc(nuint count, nuint size);
    [DllImport("libc")] static extern void free(nint memory);
    [DllImport("drunkard")] static extern int drunkard_recipe_built_in(byte[] name, out nint recipe, nint error);
    [DllImport("drunkard")] static extern nint drunkard_create(nint tiles, int width, int height);
    [DllImport("drunkard")] static extern int drunkard_run(nint map, nint recipe, long seed, nint error);
    [DllImport("drunkard")] static extern void drunkard_destroy(nint map);
}
