using Drunkard;
using static Expect;

static class FurnitureChecks
{
    const string Items = """
        { use = "furnish", items = [{ kind = "table", size = [3, 2], blocks = true, count = 4 }, { kind = "stool" }] }
        """;

    static Level MakeRoom() => Recipe.Parse($$"""
        tileset = "extended"
        stage = [{ use = "add_room" }, { use = "add_stairs" }, {{Items}}, { use = "add_things", kind = "rat", count = 1 }]
        """).Run(7, 30, 20);

    static IEnumerable<TilePoint> TilesOf(int x, int y, int width, int height) =>
        Enumerable.Range(0, width * height).Select(place => new TilePoint(x + place % width, y + place / width));

    static IEnumerable<TilePoint> TilesOf(TileMap map) => TilesOf(0, 0, map.Width, map.Height);

    static HashSet<TilePoint> BlockedIn(Level level) =>
    [
        .. level.Things.Where(thing => thing.Blocks)
            .SelectMany(thing => TilesOf(thing.At.X, thing.At.Y, thing.Width, thing.Height)),
    ];

    public static void EveryThingHasASizeAndOnlyFurnitureAFacing()
    {
        IReadOnlyList<Thing> things = MakeRoom().Things;
        That(things[0] is { Width: 3, Height: 2, Facing: "north" or "south", Blocks: true }
            or { Width: 2, Height: 3, Facing: "east" or "west", Blocks: true });
        That(things[^2] is { Kind: "stool", Facing: not null, Blocks: false });
        That(things[^1] is { Kind: "rat", Width: 1, Height: 1, Facing: null, Blocks: false });
        That(default(Thing) is { Width: 1, Blocks: false } && default(WorldThing) is { Height: 1, Facing: null });
    }

    public static void FurnitureCollidesButIsNotDrawnAsWall()
    {
        Level level = MakeRoom();
        HashSet<TilePoint> blocked = BlockedIn(level);
        HashSet<TilePoint> covered = [.. level.WallRects().SelectMany(r => TilesOf(r.X, r.Y, r.Width, r.Height))];
        TileMap walking = level.GetWalkingTiles();
        Grid<byte> pictures = level.Autotile(AutotileSet.Blob47);
        foreach (TilePoint at in TilesOf(level))
        {
            bool isWall = level[at] < level.Threshold;
            That(walking[at] == (blocked.Contains(at) ? level.Legend["wall"].Value : level[at]));
            That(covered.Contains(at) == (isWall || blocked.Contains(at)));
            That(level.IsWalkable(at.X, at.Y) != covered.Contains(at) && pictures[at] != TileMap.NoPicture == isWall);
        }
        That(level.WallOutlines().Length > 1);
    }

    public static void PathsGoRoundFurnitureAndSeeChanges()
    {
        Level level = MakeRoom();
        HashSet<TilePoint> blocked = BlockedIn(level);
        Stairs stairs = level.Stairs!.Value;
        bool Crosses(Func<TilePoint, Route?> search) =>
            TilesOf(level).Any(goal => search(goal)?.Tiles.Any(blocked.Contains) == true);

        var bare = new TileMap(level.AsSpan().ToArray(), level.Width, level.Height, level.Threshold);
        using var pathfinder = new Pathfinder(level);
        That(Crosses(goal => bare.FindPath(stairs.Up, goal)));
        That(!Crosses(goal => level.FindPath(stairs.Up, goal)) && !Crosses(goal => pathfinder.FindPath(stairs.Up, goal)));
        Grid<int> steps = level.Distances(stairs.Up);
        That(TilesOf(level).All(at => steps[at] >= 0 == level.IsWalkable(at.X, at.Y)));

        level[stairs.Down] = level.Legend["wall"].Value;
        That(pathfinder.FindPath(stairs.Up, stairs.Down) == null);
    }

    public static void ARegionIsBlockedByAPieceThatReachesIn()
    {
        using var world = new World(Recipe.Parse($$"""
            tileset = "extended"
            biome = [{ name = "plain", structure = "open" }]
            landmark = [{ name = "hall", every = 20000, size = [30, 20], stage = [{ use = "add_room" }, {{Items}}] }]
            """), 7);
        Whereabouts hall = world.FindNearest("hall", 0, 0)!.Value;
        WorldThing table = world.GetRegion(hall.Corner.X, hall.Corner.Y, hall.Width, hall.Height)
            .Things.First(thing => thing.Blocks);
        That(table.Width * table.Height == 6 && table.Facing != null);
        WorldRegion corner = world.GetRegion(table.At.X + 1, table.At.Y + 1, 1, 1);
        That(corner.Things.Count == 0 && !corner.IsWalkable(0, 0) && corner.WallRects().Length == 1);
    }
}
