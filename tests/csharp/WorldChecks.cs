using Drunkard;
using static Expect;

static class WorldChecks
{
    public static void ChunksAndTheirAutotilesJoinUp()
    {
        using var world = new World(Recipe.BuiltIn("underworld"), 7);
        int side = world.ChunkSize;
        WorldRegion both = world.GetRegion(-side - 1, -1, 2 * side + 2, side + 2);
        Grid<byte> whole = both.Autotile(AutotileSet.Blob47, Beyond.Margin);
        foreach (int half in new[] { 0, 1 })
        {
            var chunk = new Chunk(half - 1, 0);
            WorldRegion tiles = world.GetChunk(chunk);
            Grid<byte> part = world.GetChunk(chunk, margin: 1).Autotile(AutotileSet.Blob47, Beyond.Margin);
            for (int y = 0; y < side; y++)
            {
                That(tiles.Row(y).SequenceEqual(both.Row(y + 1).Slice(half * side + 1, side)));
                That(part.Row(y).SequenceEqual(whole.Row(y).Slice(half * side, side)));
            }
        }
        int[] buffer = new int[both.AsSpan().Length];
        world.FillTiles(both.Origin.X, both.Origin.Y, both.Width, both.Height, buffer);
        That(both.AsSpan().SequenceEqual(buffer));
    }

    public static void PlacesAreWhereTheTilesSay()
    {
        using var world = new World(Recipe.BuiltIn("underworld"), 7);
        WorldPoint spawn = world.SpawnNear(-9_000_000_000, 5_000_000_000);
        WorldRegion there = world.GetRegion(spawn.X, spawn.Y, 1, 1);
        That(Math.Abs(spawn.X + 9_000_000_000) < 1000 && there.IsWalkable(0, 0));
        That(world.BiomeAt(spawn.X, spawn.Y) == world.Biomes[there.Biomes[0, 0]]);
        WorldPoint stair = world.FindNearest("stairs_down", 0, 0)!.Value.At;
        That(world.GetRegion(stair.X, stair.Y, 1, 1)[0, 0] == world.Legend["stairs_down"].Value);
        That(world.Landmarks.Count > 0);
        That(world.AddressOf(-0.5, 3) == new ChunkAddress(new(-1, 0), new(world.ChunkSize - 1, 3)));
    }

    public static void TheTrackerLoadsEachChunkOnceAndDropsIt()
    {
        using var tracker = new Tracker(64);
        var loaded = new HashSet<Chunk>();
        That(tracker.Update(new Viewer(10, 10), budget: 0).Load.Count == 0);
        for (int x = 10; x < 3000; x += 5)
        {
            ChunkChanges changes = tracker.Update(new Viewer(x, 10, Distance: 100), budget: 2);
            That(changes.Load.Count <= 2);
            That(changes.Load.All(loaded.Add));
            That(changes.Drop.All(loaded.Remove));
            That(loaded.Contains(new Chunk(x / 64, 0)));
        }
        That(loaded.All(chunk => chunk.X > 40));
        That(tracker.Update(new Viewer(-1e6, 0), int.MaxValue).Drop.ToHashSet().SetEquals(loaded));
    }

    public static void AViewerSeesOnlyAhead()
    {
        var north = new Viewer(32, 32, Distance: 300, Around: 0, Angle: 10, FacingX: 0, FacingY: -1);
        var load = new Tracker(64).Update(north, budget: 99).Load;
        That(load.SequenceEqual(Enumerable.Range(0, 6).Select(step => new Chunk(0, -step))));
    }

    public static void BadArgumentsAreExceptions()
    {
        var wilds = Recipe.BuiltIn("wilds");
        var world = new World(wilds, 1);
        That(Recipe.BuiltInWorlds.All(name => Recipe.BuiltIn(name).IsWorld));
        That(Recipe.BuiltInWorlds.Contains("wilds") && Recipe.BuiltInLevels.Contains("crypt"));
        Refused(Status.NotAWorld, () => _ = new World(Recipe.BuiltIn("crypt"), 1));
        Refused(Status.Seed, () => _ = new World(wilds, -1));
        Refused(Status.WorldRange, () => world.GetRegion(long.MaxValue, 0, 8, 8));
        Refused(Status.WorldRange, () => world.GetChunk(new Chunk(int.MinValue, 0)));
        Refused(Status.MapSize, () => world.GetChunk(default, margin: int.MaxValue));
        Refused(Status.BufferTooSmall, () => world.FillTiles(0, 0, 8, 8, []));
        Refused(Status.UnknownLandmark, () => world.FindNearest("moon", 0, 0));
        Refused(Status.ChunkSize, () => _ = new Tracker(3));
        Refused(Status.ViewFacing, () => new Tracker(64).Update(default));
        Throws<DrunkardException>(() => new Tracker(64).Update(new Viewer(double.NaN, 0)));
    }
}
