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

/// <summary>Something that stands on a tile.</summary>
/// <param name="Kind">What it is, as the recipe named it.</param>
/// <param name="Id">Counted from 1 in each level. A gate has its key's.</param>
/// <param name="At">Its tile.</param>
public readonly record struct Thing(string Kind, long Id, TilePoint At);

/// <summary>What a recipe made. It holds only managed memory, and needs neither its recipe nor disposal.</summary>
public sealed unsafe class Level : TileMap
{
    internal Level(MapHandle map, int[] tiles, int width, int height, Legend legend, long seed)
        : base(tiles, width, height, legend.Threshold)
    {
        using Lease names = map.Borrow();
        Legend = legend;
        Seed = seed;
        Rooms = ReadRooms(map);
        Links = Lists.Read<Link>((links, length, count) => drunkard_get_links(map, links, length, count));
        Doors = ReadDoors(map);
        Stairs = ReadStairs(map);
        Things = ReadThings(map);
    }

    /// <summary>The seed that made it.</summary>
    public long Seed { get; }

    /// <summary>What its tile values mean.</summary>
    public Legend Legend { get; }

    /// <summary>The rooms, in the order that they were made.</summary>
    public IReadOnlyList<Room> Rooms { get; }

    /// <summary>The pairs of rooms that corridors were dug between.</summary>
    public IReadOnlyList<Link> Links { get; }

    /// <summary>The doors, row by row.</summary>
    public IReadOnlyList<Door> Doors { get; }

    /// <summary>The two stairs, or null if the recipe places none.</summary>
    public Stairs? Stairs { get; }

    /// <summary>The things, in the order that they were placed.</summary>
    public IReadOnlyList<Thing> Things { get; }

    /// <summary>The tiles' symbols, a line to a row.</summary>
    public override string ToString() => Legend.Draw(this);

    private static Room[] ReadRooms(MapHandle map)
    {
        var raw = Lists.Read<drunkard_room>((buffer, length, count) => drunkard_get_rooms(map, buffer, length, count));
        Room[] rooms = Array.ConvertAll(
            raw, room => new Room(room.bounds, (RoomShape)room.shape, room.is_minor != 0, null));
        var names = Lists.Read<drunkard_room_name>(
            (buffer, length, count) => drunkard_get_room_names(map, buffer, length, count));
        foreach (drunkard_room_name named in names)
            rooms[named.room] = rooms[named.room] with { Name = Utf8.Read(named.name) };
        return rooms;
    }

    private static Door[] ReadDoors(MapHandle map)
    {
        const uint Corridor = uint.MaxValue;
        var raw = Lists.Read<drunkard_door>((buffer, length, count) => drunkard_get_doors(map, buffer, length, count));
        return Array.ConvertAll(
            raw, door => new Door(door.at, (int)door.room, door.other_room == Corridor ? null : (int)door.other_room));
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

    private static Thing[] ReadThings(MapHandle map)
    {
        var raw = Lists.Read<drunkard_thing>((items, length, count) => drunkard_get_things(map, items, length, count));
        var kinds = new Utf8.Names();
        return Array.ConvertAll(raw, thing => new Thing(kinds.Read(thing.kind), (long)thing.id, thing.at));
    }
}
