namespace Drunkard;

/// <summary>A closed line round solid tiles. A point is the top left corner of that tile.</summary>
public sealed class Outline
{
    private readonly List<IReadOnlyList<TilePoint>> holes = [];

    private Outline(TilePoint[] corners) => Corners = corners;

    /// <summary>Where it turns, clockwise with y down. The first is not repeated.</summary>
    public IReadOnlyList<TilePoint> Corners { get; }

    /// <summary>The corners of each hole in it, anticlockwise.</summary>
    public IReadOnlyList<IReadOnlyList<TilePoint>> Holes => holes;

    internal static Outline[] Group(Span<drunkard_outline> loops, Span<TilePoint> points)
    {
        var outlines = new List<Outline>();
        foreach (drunkard_outline loop in loops)
        {
            TilePoint[] corners = points.Slice((int)loop.first, (int)loop.count).ToArray();
            if (loop.is_hole != 0)
                outlines[^1].holes.Add(corners);
            else
                outlines.Add(new Outline(corners));
        }
        return [.. outlines];
    }
}
