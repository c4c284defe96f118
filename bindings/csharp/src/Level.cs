namespace Drunkard;

/// <summary>A room. Doors and links name it by its place in the list of rooms.</summary>
/// <param name="Bounds">The box around its floor.</param>
/// <param name="Shape">Which tiles of the box are floor.</param>
/// <param name="IsMinor">True for a small room that is there only because a corridor passes through.</param>
/// <param name="Name">The name that the recipe gave it, if any.</param>
public readonly record struct Room(TileRect Bounds, RoomShape Shape, bool IsMinor, string? Name);

/// <summary>A door, where a corridor or another room meets a room.</summary>
/// <param name="At">Its tile.</param>
/// <param name="Room">The room that it opens into.</param>
/// <param name="OtherRoom">The room on its other side, or null if that is a corridor.</param>
public readonly record struct Door(TilePoint At, int Room, int? OtherRoom);

/// <summary>
/// What a recipe made. It needs neither its recipe nor disposal, and any number of threads may read it. Its lists are
/// of the level as it was made, whatever becomes of its tiles.
/// </summary>
public sealed unsafe class Level : TileMap
{
    // Few levels are so crowded with rooms, links or doors.
    private const int TilesPerItem = 40;

    private readonly LevelDetails details;

    internal Level(MapHandle map, int[] tiles, int width, int height, Legend legend, long seed)
        : base(tiles, width, height, legend, ReadBlockedTiles(map))
    {
        using Lease names = map.Borrow();
        Legend = legend;
        Seed = seed;
        int guess = tiles.Length / TilesPerItem + 1;
        Rooms = ReadRooms(map, guess);
        Links = NativeList<Link>.Read((links, length, count) => drunkard_get_links(map, links, length, count), guess);
        Doors = ReadDoors(map, guess);
        Stairs = ReadStairs(map);
        details = new LevelDetails(map, width, height);
    }

    /// <summary>The seed that made it.</summary>
    public long Seed { get; }

    /// <summary>What its tile values mean.</summary>
    public Legend Legend { get; }

    /// <summary>The rooms that stages listed, in the order that they were made.</summary>
    public IReadOnlyList<Room> Rooms { get; }

    /// <summary>The pairs of rooms that corridors were dug between.</summary>
    public IReadOnlyList<Link> Links { get; }

    /// <summary>The rooms' doors, row by row. A door that belongs to no room is only a tile.</summary>
    public IReadOnlyList<Door> Doors { get; }

    /// <summary>The two stairs, or null if the recipe places none.</summary>
    public Stairs? Stairs { get; }

    /// <summary>The things, in the order that they were placed.</summary>
    public IReadOnlyList<Thing> Things => details.Things;

    /// <summary>A sentence for each stage that placed fewer than its count.</summary>
    public IReadOnlyList<string> Notes => details.Notes;

    /// <summary>Every room, whatever made it. Those of <see cref="Rooms"/> come first, in the same places.</summary>
    public IReadOnlyList<RoomInfo> AllRooms => details.Plan.Rooms;

    /// <summary>Every door tile, row by row.</summary>
    public IReadOnlyList<DoorInfo> AllDoors => details.Plan.Doors;

    /// <summary>Each tile's place in <see cref="AllRooms"/> plus one. Walls, corridors and doorways have 0.</summary>
    public Grid<int> RoomMap => details.Plan.RoomMap;

    /// <summary>A tile's room. Null for a wall, a corridor or a doorway, and off the map.</summary>
    public RoomInfo? RoomAt(int x, int y)
    {
        int number = Contains(x, y) ? RoomMap[x, y] : 0;
        return number == 0 ? null : AllRooms[number - 1];
    }

    /// <inheritdoc cref="RoomAt(int, int)"/>
    public RoomInfo? RoomAt(TilePoint at) => RoomAt(at.X, at.Y);

    /// <summary>The tiles' symbols, a line to a row.</summary>
    public override string ToString() => Legend.Draw(this);

    private static int[] ReadBlockedTiles(MapHandle map) =>
        NativeList<int>.Read((places, length, count) => drunkard_get_blocked_tiles(map, (uint*)places, length, count));

    private static Room[] ReadRooms(MapHandle map, int guess)
    {
        using var raw = new NativeList<drunkard_room>(
            (buffer, length, count) => drunkard_get_rooms(map, buffer, length, count), guess);
        var rooms = new Room[raw.Items.Length];
        int index = 0;
        foreach (drunkard_room room in raw.Items)
            rooms[index++] = new Room(room.bounds, (RoomShape)room.shape, room.is_minor != 0, Name: null);

        using var names = new NativeList<drunkard_room_name>(
            (buffer, length, count) => drunkard_get_room_names(map, buffer, length, count));
        foreach (drunkard_room_name named in names.Items)
            rooms[named.room] = rooms[named.room] with { Name = Utf8.Read(named.name) };
        return rooms;
    }

    private static Door[] ReadDoors(MapHandle map, int guess)
    {
        const uint Corridor = uint.MaxValue;
        using var raw = new NativeList<drunkard_door>(
            (buffer, length, count) => drunkard_get_doors(map, buffer, length, count), guess);
        var doors = new Door[raw.Items.Length];
        int index = 0;
        foreach (drunkard_door door in raw.Items)
        {
            int? otherRoom = door.other_room == Corridor ? null : (int)door.other_room;
            doors[index++] = new Door(door.at, (int)door.room, otherRoom);
        }
        return doors;
    }

    private static Stairs? ReadStairs(MapHandle map)
    {
        Stairs stairs;
        int status = drunkard_get_stairs(map, &stairs);
        if ((Status)status == Status.NoStairs)
            return null;
        Errors.Check(status);
        return stairs;
    }
}
