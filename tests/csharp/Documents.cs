using System.Text.Json;
using Drunkard;

/// <summary>The package's results, in the shapes of the command's JSON.</summary>
static class Documents
{
    public static string Of(Level level) => JsonSerializer.Serialize(new
    {
        seed = level.Seed,
        tiles = Rows(level),
        legend = level.Legend.Kinds.Select(kind => kind.Name),
        walkable = level.Legend.Kinds.Select(kind => kind.IsWalkable),
        things = level.Things.Select(thing => thing.Fields),
        notes = level.Notes,
        rooms = level.AllRooms.Select(room => room.Fields),
        doors = level.AllDoors.Select(door => door.Fields),
        listed_rooms = level.Rooms.Select(room => new
        {
            x = room.Bounds.X,
            y = room.Bounds.Y,
            width = room.Bounds.Width,
            height = room.Bounds.Height,
            shape = room.Shape.ToString().ToLowerInvariant(),
            minor = room.IsMinor,
        }),
        links = level.Links.Select(link => new[] { link.From, link.To }),
        listed_doors = level.Doors.Select(door => new
        {
            x = door.At.X,
            y = door.At.Y,
            rooms = door.OtherRoom is int other ? new[] { door.Room, other } : [door.Room],
        }),
        stairs = level.Stairs is Stairs stairs
            ? new { up = Point(stairs.Up), down = Point(stairs.Down), distance = stairs.Distance }
            : null,
    });

    public static string Of(World world, WorldRegion region) => JsonSerializer.Serialize(new
    {
        seed = world.Seed,
        x = region.Origin.X,
        y = region.Origin.Y,
        chunk_size = world.ChunkSize,
        tiles = Rows(region),
        legend = region.Legend.Kinds.Select(kind => kind.Name),
        biome_names = world.Biomes,
        biomes = Rows(region.Biomes),
        // The command counts from the region's corner.
        things = region.Things.Select(thing => new
        {
            kind = thing.Kind,
            id = thing.Id,
            x = thing.At.X - region.Origin.X,
            y = thing.At.Y - region.Origin.Y,
            props = thing.Props,
        }),
    });

    public static string SceneOf(TileMap map) => JsonSerializer.Serialize(new
    {
        autotiles = Enum.GetValues<AutotileSet>().ToDictionary(
            set => set.ToString().ToLowerInvariant(),
            set => new { masks = TileMap.AutotileMasks(set).ToList(), indices = Rows(map.Autotile(set)) }),
        rects = map.WallRects().Select(box => new { x = box.X, y = box.Y, width = box.Width, height = box.Height }),
        outlines = map.WallOutlines().Select(shape => new
        {
            outline = shape.Corners.Select(Pair),
            holes = shape.Holes.Select(hole => hole.Select(Pair)),
        }),
    });

    static int[] Pair(TilePoint at) => [at.X, at.Y];

    static object Point(TilePoint at) => new { x = at.X, y = at.Y };

    static IEnumerable<List<T>> Rows<T>(Grid<T> grid) where T : unmanaged =>
        Enumerable.Range(0, grid.Height).Select(y => grid.Row(y).ToArray().ToList());
}
