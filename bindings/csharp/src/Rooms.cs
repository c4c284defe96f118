namespace Drunkard;

/// <summary>One of <see cref="Level.AllRooms"/>: a listed room, a vault or a chamber.</summary>
public sealed class RoomInfo
{
    private readonly Grid<int> roomMap;

    internal RoomInfo(Fields fields, int index, Grid<int> roomMap)
    {
        Fields = fields;
        Index = index;
        this.roomMap = roomMap;
    }

    /// <summary>All that the library said of it, by the names in its JSON.</summary>
    public Fields Fields { get; }

    /// <summary>Its place in <see cref="Level.AllRooms"/>.</summary>
    public int Index { get; }

    /// <summary>For a listed room, the box that was listed. For any other, the same as <see cref="Extent"/>.</summary>
    public TileRect Bounds => BoxOf(Fields);

    /// <summary>A box that holds all its tiles. For a room that is your art, it is the box of that whole art.</summary>
    public TileRect Extent => BoxOf(Fields.GetFields("extent"));

    /// <summary>What made it: "listed", "vault" or "chamber".</summary>
    public string Origin => Fields.GetString("origin");

    /// <summary>"rectangle" or "disc" for a listed room, and "irregular" for the others.</summary>
    public string Shape => Fields.GetString("shape");

    /// <summary>True for a small room that is there only because a corridor passes through.</summary>
    public bool IsMinor => Fields.GetBool("minor");

    /// <summary>How many tiles it has.</summary>
    public int Size => Fields.GetInt("size");

    /// <summary>Its tile that is nearest to the middle of its box.</summary>
    public TilePoint Centre => Fields.GetFields("centre").GetTile();

    /// <summary>Each stretch of walkable tiles just outside it, such as a doorway.</summary>
    public IReadOnlyList<WayIn> WaysIn => Fields.GetList("ways_in", way => new WayIn((Fields)way));

    /// <summary>The places in the list of the rooms that touch it, or that come next along a corridor.</summary>
    public IReadOnlyList<int> Neighbours => Fields.GetPlaces("neighbours");

    /// <summary>What it is for, as the recipe said.</summary>
    public IReadOnlyList<string> Tags => Fields.GetList("tags", tag => (string)tag);

    /// <summary>The properties that the recipe gave it.</summary>
    public Fields Props => Fields.GetFields("props");

    /// <summary>The name of a vault or of a graph's room, and null for any other.</summary>
    public string? Name => (string?)Fields.Find("name");

    /// <summary>Whether its art was mirrored left to right before it was turned. Null if it is not your art.</summary>
    public bool? Mirror => (bool?)Fields.Find("mirror");

    /// <summary>How many times its art was turned clockwise. Null if it is not your art.</summary>
    public int? QuarterTurns => (int?)(long?)Fields.Find("quarter_turns");

    /// <summary>Its tiles, row by row.</summary>
    public IEnumerable<TilePoint> GetTiles()
    {
        TileRect box = Extent;
        for (int y = box.Y; y < box.Y + box.Height; y++)
        {
            for (int x = box.X; x < box.X + box.Width; x++)
            {
                if (roomMap.Contains(x, y) && roomMap[x, y] == Index + 1)
                    yield return new TilePoint(x, y);
            }
        }
    }

    private static TileRect BoxOf(Fields fields) =>
        new(fields.GetInt("x"), fields.GetInt("y"), fields.GetInt("width"), fields.GetInt("height"));
}

/// <summary>A stretch of walkable tiles just outside a room, such as a doorway.</summary>
public sealed class WayIn
{
    internal WayIn(Fields fields) => Fields = fields;

    /// <inheritdoc cref="RoomInfo.Fields"/>
    public Fields Fields { get; }

    /// <summary>The tile in its middle.</summary>
    public TilePoint At => Fields.GetTile();

    /// <summary>How many tiles it has.</summary>
    public int Width => Fields.GetInt("width");
}

/// <summary>One of <see cref="Level.AllDoors"/>: a door tile, with the rooms on its sides.</summary>
public sealed class DoorInfo
{
    internal DoorInfo(Fields fields) => Fields = fields;

    /// <inheritdoc cref="RoomInfo.Fields"/>
    public Fields Fields { get; }

    /// <summary>Its tile.</summary>
    public TilePoint At => Fields.GetTile();

    /// <summary>The places in <see cref="Level.AllRooms"/> of the rooms on its sides. A corridor adds none.</summary>
    public IReadOnlyList<int> Rooms => Fields.GetPlaces("rooms");

    /// <summary>The way through it, out of its first room: "north", "east", "south" or "west".</summary>
    public string Facing => Fields.GetString("facing");
}
