using System.Runtime.InteropServices;
using System.Text;
using Drunkard;

/// <summary>What the package adds to a level's time, against the bare C calls. It needs Linux's clock.</summary>
static class Timing
{
    public static void Report(double seconds)
    {
        // The quickest recipes show the package's share at its largest.
        var recipes = new Dictionary<string, Recipe>
        {
            ["crypt"] = Recipe.BuiltIn("crypt"),
            ["keep"] = Recipe.BuiltIn("keep"),
            ["carve_cave"] = Recipe.Parse("stage = [{ use = 'carve_cave' }]"),
            ["carve_bsp"] = Recipe.Parse("stage = [{ use = 'carve_bsp' }, { use = 'place_doors' }]"),
        };
        foreach ((string name, Recipe recipe) in recipes)
        {
            Compare(name, recipe, 80, 50, seconds);
            Compare(name, recipe, 1024, 1024, seconds);
        }
    }

    public static void ReportPainting(byte[] text, double seconds)
    {
        using var skin = Skin.Parse(text);
        Expect.That(drunkard_skin_parse(text, text.Length, out nint bare, 0) == 0);
        using var recipe = Recipe.Parse("stage = [{ use = 'carve_cave' }]");
        foreach ((int width, int height) in new[] { (80, 50), (1024, 1024) })
        {
            // With the standard wall and floor, C needs no options.
            int[] tiles = [.. recipe.Run(7, width, height).AsSpan().ToArray().Select(tile => tile < recipe.Legend.Threshold ? 0 : 1)];
            var map = new TileMap(tiles, width, height);
            void InC(long _)
            {
                Expect.That(drunkard_paint(bare, tiles, width, height, 0, out nint painting) == 0);
                drunkard_painting_destroy(painting);
            }
            Print($"painting {width}x{height}", InC, _ => skin.Paint(map), seconds);
        }
    }

    static void Compare(string name, Recipe recipe, int width, int height, double seconds)
    {
        byte[] text = Encoding.UTF8.GetBytes(recipe.Text);
        Expect.That(drunkard_recipe_parse(text, text.Length, out nint bare, 0) == 0);
        void InC(long seed)
        {
            nint tiles = calloc((nuint)(width * height), sizeof(int));
            nint map = drunkard_create(tiles, width, height);
            Expect.That(drunkard_run(map, bare, seed, 0) == 0);
            drunkard_destroy(map);
            free(tiles);
        }
        Print($"{name} {width}x{height}, new tiles", InC, seed => recipe.Run(seed, width, height), seconds);

        nint keptTiles = calloc((nuint)(width * height), sizeof(int));
        nint keptMap = drunkard_create(keptTiles, width, height);
        using var carver = new Carver(width, height);
        void AgainInC(long seed) => Expect.That(drunkard_run(keptMap, bare, seed, 0) == 0);
        Print($"{name} {width}x{height}, the same tiles", AgainInC, seed => carver.Run(recipe, seed), seconds);
        drunkard_destroy(keptMap);
        free(keptTiles);
    }

    static void Print(string what, Action<long> inC, Action<long> inCSharp, double seconds)
    {
        // The first round is for the JIT compiler.
        Race(inC, inCSharp, seconds / 2, out _);
        (double c, double package) = Race(inC, inCSharp, seconds, out long levels);
        Console.WriteLine($"{what}: C {c / levels * 1e3:F3} ms, C# {package / c - 1:+0.0%;-0.0%}, {levels} levels");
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
    [DllImport("drunkard")] static extern int drunkard_recipe_parse(byte[] text, nint len, out nint recipe, nint error);
    [DllImport("drunkard")] static extern nint drunkard_create(nint tiles, int width, int height);
    [DllImport("drunkard")] static extern int drunkard_run(nint map, nint recipe, long seed, nint error);
    [DllImport("drunkard")] static extern void drunkard_destroy(nint map);
    [DllImport("drunkard")] static extern int drunkard_skin_parse(byte[] text, nint len, out nint skin, nint error);
    [DllImport("drunkard")] static extern int drunkard_paint(nint skin, int[] tiles, int width, int height, nint options, out nint painting);
    [DllImport("drunkard")] static extern void drunkard_painting_destroy(nint painting);
}
