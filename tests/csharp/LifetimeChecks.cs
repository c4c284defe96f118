using System.Reflection;
using System.Runtime.CompilerServices;
using Drunkard;
using static Expect;

static class LifetimeChecks
{
    public static void DisposedObjectsThrowAndTheirResultsLast()
    {
        var recipe = Recipe.BuiltIn("keep");
        var wilds = Recipe.BuiltIn("wilds");
        Level level = recipe.Run(7);
        string things = string.Concat(level.Things);
        var world = new World(wilds, 7);
        wilds.Dispose();
        WorldRegion region = world.GetChunk(default);
        var carver = new Carver(9, 9);
        var pathfinder = new Pathfinder(level);
        var tracker = new Tracker(64);
        foreach (IDisposable owner in new IDisposable[] { recipe, world, carver, pathfinder, tracker })
        {
            owner.Dispose();
            owner.Dispose();
        }
        Collect();
        Throws<ObjectDisposedException>(() => recipe.Run(7));
        Throws<ObjectDisposedException>(() => recipe.With("depth", 2));
        Throws<ObjectDisposedException>(() => world.GetChunk(default));
        Throws<ObjectDisposedException>(carver.FlushMarks);
        Throws<ObjectDisposedException>(() => pathfinder.FindPath(default, default));
        Throws<ObjectDisposedException>(() => tracker.Update(new Viewer(0, 0)));
        That(level.Things.Count > 0 && string.Concat(level.Things) == things);
        That(region.ToString() == new World(Recipe.BuiltIn("wilds"), 7).GetChunk(default).ToString());
    }

    public static void AForgottenCarverLetsGoOfItsTiles()
    {
        [MethodImpl(MethodImplOptions.NoInlining)]
        static WeakReference Forget()
        {
            int[] tiles = new int[81];
            new Carver(tiles, 9, 9).MarkAll(1);
            return new WeakReference(tiles);
        }

        WeakReference forgotten = Forget();
        Collect();
        That(!forgotten.IsAlive);
    }

    public static void ForgottenRecipesDoNotPileUp()
    {
        // Each copy holds this text in native memory, so 200 MB would be left if none were freed.
        var recipe = Recipe.Parse($"params.depth = 1\nstage = [{{ use = 'carve_cave' }}]\n#{new string('x', 200_000)}");
        long before = Environment.WorkingSet;
        for (int depth = 0; depth < 1000; depth++)
            recipe.With("depth", depth);
        That(Environment.WorkingSet - before < 100_000_000, $"{Environment.WorkingSet - before} bytes is little");
    }

    public static void ThreadsShareARecipeUntilItIsDisposed()
    {
        string expected = Recipe.BuiltIn("crypt").Run(7).ToString();
        for (int round = 0; round < 10; round++)
        {
            var recipe = Recipe.BuiltIn("crypt");
            using var started = new CountdownEvent(3);
            void RunUntilDisposed()
            {
                That(recipe.Run(7).ToString() == expected);
                started.Signal();
                Throws<ObjectDisposedException>(() =>
                {
                    while (true)
                        That(recipe.Run(7).ToString() == expected);
                });
            }
            Thread[] threads = [new(RunUntilDisposed), new(RunUntilDisposed), new(RunUntilDisposed)];
            Array.ForEach(threads, thread => thread.Start());
            started.Wait();
            recipe.Dispose();
            Array.ForEach(threads, thread => thread.Join());
        }
    }

    public static void ThreadsTakeTurnsWithACarver()
    {
        using var carver = new Carver(200, 200);
        Parallel.For(0, 200 * 200, index =>
        {
            carver.Mark(index % 200, index / 200, 1);
            carver.FlushMarks();
        });
        That(carver.CountOpened() == 200 * 200);
    }

    public static void APatternsExceptionEndsThePlan()
    {
        using var carver = new Carver(20, 20);
        int calls = 0;
        var plans = new Plans();
        plans.AddPattern(1, _ => throw new TimeoutException($"call {++calls}"));
        Throws<TimeoutException>(() => carver.CarvePlans(plans), "call 1");
        That(calls == 1 && carver.IsOpened(carver.RandomOpened().X, carver.RandomOpened().Y));
    }

    public static void APatternMayChangeItsPlanAndDisposeItsCarver()
    {
        var carver = new Carver(20, 20);
        int calls = 0;
        var plans = new Plans();
        plans.AddPattern(1, _ =>
        {
            calls++;
            plans.MaxIterations = 3;
            carver.Dispose();
            Collect();
        });
        carver.CarvePlans(plans);
        That(calls == 3);
        Throws<ObjectDisposedException>(() => carver.CarvePlans(plans));
    }

    public static void CallbacksAreAsIl2CppNeedsThem()
    {
        const BindingFlags Any = BindingFlags.Static | BindingFlags.Instance | BindingFlags.NonPublic;
        Type run = typeof(Recipe).Assembly.GetType("Drunkard.Interop.PlanRun")!;
        MethodInfo callback = ((Delegate)run.GetField("Callback", Any)!.GetValue(null)!).Method;
        That(callback.IsStatic);
        That(callback.CustomAttributes.Any(mark => mark.AttributeType.Name == "MonoPInvokeCallbackAttribute"));
    }
}
