using System.Text;

namespace Drunkard;

/// <summary>Something that stands on a tile. Two are equal if they have the same kind, id and tile.</summary>
/// <param name="Kind">What it is, as the recipe named it.</param>
/// <param name="Id">Counted from 1 in each level. A gate has its key's.</param>
/// <param name="At">Its tile.</param>
public readonly record struct Thing(string Kind, long Id, TilePoint At)
{
    private readonly Fields? fields;

    internal Thing(Fields fields) : this(fields.GetString("kind"), fields.GetLong("id"), fields.GetTile()) =>
        this.fields = fields;

    /// <summary>The properties that the recipe gave it.</summary>
    public Fields Props => fields?.GetFields("props") ?? Fields.Empty;

    /// <summary>How many columns it covers, from its tile. Only furniture covers more than one.</summary>
    public int Width => Fields.GetInt("width", 1);

    /// <summary>How many rows it covers, from its tile.</summary>
    public int Height => Fields.GetInt("height", 1);

    /// <summary>
    /// The side from which a player can walk up to it: "north", "east", "south" or "west". Null unless it is furniture.
    /// </summary>
    public string? Facing => Fields.Find("facing") as string;

    /// <summary>Whether it stops a walker, as a wall does.</summary>
    public bool Blocks => Fields.GetBool("blocks", false);

    /// <summary>All that the library said of it, by the names in its JSON. It is empty if you made the thing.</summary>
    public Fields Fields => fields ?? Fields.Empty;

    /// <inheritdoc/>
    public bool Equals(Thing other) => Kind == other.Kind && Id == other.Id && At == other.At;

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Kind, Id, At);

    private bool PrintMembers(StringBuilder text)
    {
        text.Append(FormattableString.Invariant($"Kind = {Kind}, Id = {Id}, At = {At}"));
        return true;
    }
}

/// <summary>Something that stands in a world. Two are equal if they have the same kind, id and tile.</summary>
/// <param name="Kind">What it is, as the recipe named it.</param>
/// <param name="Id">The same whenever it is asked for. A gate has its key's.</param>
/// <param name="At">Its tile, in the world's coordinates.</param>
public readonly record struct WorldThing(string Kind, long Id, WorldPoint At)
{
    private readonly Fields? fields;

    internal WorldThing(Fields fields)
        : this(fields.GetString("kind"), fields.GetLong("id"), new(fields.GetLong("x"), fields.GetLong("y"))) =>
        this.fields = fields;

    /// <inheritdoc cref="Thing.Props"/>
    public Fields Props => fields?.GetFields("props") ?? Fields.Empty;

    /// <inheritdoc cref="Thing.Width"/>
    public int Width => Fields.GetInt("width", 1);

    /// <inheritdoc cref="Thing.Height"/>
    public int Height => Fields.GetInt("height", 1);

    /// <inheritdoc cref="Thing.Facing"/>
    public string? Facing => Fields.Find("facing") as string;

    /// <inheritdoc cref="Thing.Blocks"/>
    public bool Blocks => Fields.GetBool("blocks", false);

    /// <inheritdoc cref="Thing.Fields"/>
    public Fields Fields => fields ?? Fields.Empty;

    /// <inheritdoc/>
    public bool Equals(WorldThing other) => Kind == other.Kind && Id == other.Id && At == other.At;

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Kind, Id, At);

    private bool PrintMembers(StringBuilder text)
    {
        text.Append(FormattableString.Invariant($"Kind = {Kind}, Id = {Id}, At = {At}"));
        return true;
    }
}
