using Drunkard;

/// <summary>examples/cave.c and examples/plans.c, with collections that would move anything left unpinned.</summary>
static class Classic
{
    const int Floor = 1;
    const int Moss = 2;

    public static string Cave(uint seed)
    {
        using var carver = new Carver(72, 20);
        carver.Seed(seed);
        carver.SetBorder(true);
        carver.StartFixed(36, 10);
        carver.Mark1(Floor);
        carver.FlushMarks();
        while (carver.PercentOpened() < 0.4)
        {
            carver.StartRandom();
            carver.TargetRandomOpened();
            while (!carver.IsOnOpened())
            {
                carver.MarkPlus(Floor);
                carver.StepToTarget(0.7);
            }
            carver.FlushMarks();
            Expect.Collect();
        }
        return Draw(carver.Tiles);
    }

    public static string WithPlans(uint seed)
    {
        using var carver = new Carver(72, 24);
        carver.Seed(seed);
        var plans = new Plans { MinPercentOpen = 0.35 };
        plans.AddCave(2, Floor, 0.5);
        plans.AddRoomAndCorridor(20, Floor, 2, 3);
        plans.AddPattern(1, grotto =>
        {
            Expect.Collect();
            grotto.StartRandomOpened();
            grotto.MarkCircle(grotto.RngRange(1, 3), Moss);
            grotto.FlushMarks();
        });
        carver.CarvePlans(plans);
        return Draw(carver.Tiles);
    }

    static string Draw(Grid<int> tiles)
    {
        var rows = tiles.AsSpan().ToArray().Select(tile => "#.\""[tile]).Chunk(tiles.Width);
        return string.Concat(rows.Select(row => new string(row) + "\n"));
    }
}
