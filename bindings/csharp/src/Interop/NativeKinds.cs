namespace Drunkard.Interop;

/// <summary>Kinds of tile as the painter reads them. Their names are encoded once, for any number of calls.</summary>
internal sealed unsafe class NativeKinds
{
    /// <summary>An empty list pins as NULL, which stands for the standard tiles.</summary>
    public static readonly NativeKinds Standard = new([]);

    private readonly TileKind[] kinds;
    private readonly int[] nameStarts;

    public NativeKinds(IEnumerable<TileKind> kinds)
    {
        this.kinds = [.. kinds];
        nameStarts = new int[Count];
        var names = new List<byte>();
        for (int index = 0; index < Count; index++)
        {
            TileKind kind = Require.NotNull(this.kinds[index], "a kind of tile");
            nameStarts[index] = names.Count;
            names.AddRange(Utf8.Terminated(kind.Name));
        }
        Names = [.. names];
    }

    public int Count => kinds.Length;

    /// <summary>All the names, each with its NUL.</summary>
    public byte[] Names { get; }

    public drunkard_tile_kind[] PointingInto(byte* pinnedNames)
    {
        var list = new drunkard_tile_kind[Count];
        for (int index = 0; index < Count; index++)
        {
            list[index].name = pinnedNames + nameStarts[index];
            list[index].value = (uint)kinds[index].Value;
            list[index].walkable = (byte)(kinds[index].IsWalkable ? 1 : 0);
        }
        return list;
    }
}
