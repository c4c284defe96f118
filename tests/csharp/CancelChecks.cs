using Drunkard;
using static Expect;

static class CancelChecks
{
    const int Side = 512;

    // No level meets this requirement, so a run that nothing stops goes on for hours.
    static readonly Recipe Endless = Recipe.Parse($$"""
        size = [{{Side}}, {{Side}}]
        stage = [{ use = "carve_cave", repeat = 1000 }]
        require = { rooms = 100000, attempts = 1000 }
        """);
    static readonly Recipe Quick = Recipe.Parse("stage = [{ use = 'carve_bsp' }]");

    public static void AnotherThreadStopsARun()
    {
        using var carver = new Carver(Side, Side);
        carver.Run(Quick, 7);
        int[] before = carver.Tiles.AsSpan().ToArray();
        using var source = new CancellationTokenSource();
        Task<Level> run = Task.Run(() => carver.Run(Endless, 8, source.Token), source.Token);

        // Once the tiles differ, the library is in the middle of the run.
        while (!run.IsCompleted && carver.Tiles.AsSpan().SequenceEqual(before))
            Thread.Sleep(1);
        source.Cancel();
        IsCancelledBy(source.Token, () => run.GetAwaiter().GetResult());
        That(run.IsCanceled && carver.Tiles.AsSpan().SequenceEqual(before));
        That(carver.Run(Quick, 8).ToString() == Quick.Run(8, Side, Side).ToString());
    }

    public static void ATimerStopsEachCall()
    {
        foreach (Action<CancellationToken> call in CallsOf(Endless))
        {
            using var source = new CancellationTokenSource(millisecondsDelay: 100);
            IsCancelledBy(source.Token, () => call(source.Token));
        }
    }

    public static void ATokenMayBeCancelledAlready()
    {
        var token = new CancellationToken(canceled: true);
        foreach (Action<CancellationToken> call in CallsOf(Quick))
            IsCancelledBy(token, () => call(token));
        IsCancelledBy(token, () => Quick.RunMany([], Side, Side, [], token));
    }

    public static void ATokenThatIsNotCancelledChangesNothing()
    {
        using var source = new CancellationTokenSource();
        Level level = Quick.Run(7, source.Token);
        That(level.ToString() == Quick.Run(7).ToString());
        Refused(Status.Seed, () => Quick.Run(-1, source.Token));
        source.Cancel();
        That(level.Rooms.Count > 1);
    }

    public static void CancellingMayRaceWithTheEndOfARun()
    {
        string expected = Quick.Run(7).ToString();
        for (int turn = 0; turn < 500; turn++)
        {
            using var source = new CancellationTokenSource();
            Task cancelling = Task.Run(source.Cancel);
            try
            {
                That(Quick.Run(7, source.Token).ToString() == expected);
            }
            catch (OperationCanceledException exception)
            {
                That(exception.CancellationToken == source.Token);
            }
            cancelling.Wait();
        }
    }

    public static void TheFormsWithoutATokenStillFitDelegates()
    {
        Func<long, Level> atItsOwnSize = Quick.Run;
        Func<long, int, int, Level> atAnySize = Quick.Run;
        Func<Recipe, long, Level> inPlace = new Carver(80, 50).Run;
        That(atItsOwnSize(7).ToString() == atAnySize(7, 80, 50).ToString());
        That(atItsOwnSize(7).ToString() == inPlace(Quick, 7).ToString());
    }

    static Action<CancellationToken>[] CallsOf(Recipe recipe) =>
    [
        token => recipe.Run(7, token),
        token => recipe.Run(7, Side, Side, token),
        token => recipe.RunMany([7, 8], Side, Side, new int[2 * Side * Side], token),
        token => new Carver(Side, Side).Run(recipe, 7, token),
    ];

    static void IsCancelledBy(CancellationToken token, Action call) =>
        That(Throws<OperationCanceledException>(call).CancellationToken == token);
}
