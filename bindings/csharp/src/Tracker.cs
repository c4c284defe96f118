using System.Buffers;

namespace Drunkard;

/// <summary>Where a viewer is, and what it sees. Lengths are in tiles.</summary>
/// <param name="X">Its column.</param>
/// <param name="Y">Its row.</param>
/// <param name="Distance">How far it sees, up to 256 chunks.</param>
/// <param name="Around">How far around it chunks are needed whichever way it faces, up to 256 chunks.</param>
/// <param name="Angle">The whole angle that it sees, from 0 to 360 degrees.</param>
/// <param name="FacingX">With FacingY, the direction that it faces, of any length but 0.</param>
/// <param name="FacingY">Downward.</param>
public readonly record struct Viewer(
    double X,
    double Y,
    double Distance = 128,
    double Around = 32,
    double Angle = 360,
    double FacingX = 1,
    double FacingY = 0);

/// <summary>What a game should do this frame.</summary>
/// <param name="Load">Chunks that are needed and not loaded, nearest first.</param>
/// <param name="Drop">Loaded chunks that are no longer needed.</param>
public readonly record struct ChunkChanges(IReadOnlyList<Chunk> Load, IReadOnlyList<Chunk> Drop);

/// <summary>
/// Remembers which chunks a game has loaded. Neither pacing across an edge nor turning round loads one twice. Threads
/// that share one take turns.
/// </summary>
public sealed unsafe class Tracker : IDisposable
{
    // More than a view can hold: 256 chunks each way, and the chunk of slack.
    private const int MostChunks = 520 * 520;

    private readonly TrackerHandle handle;

    /// <summary>Tracks chunks of 16 to 4096 tiles a side.</summary>
    public Tracker(int chunkSize)
    {
        IntPtr pointer;
        Errors.Check(drunkard_tracker_create(Require.Unsigned(chunkSize), &pointer));
        handle = new TrackerHandle(pointer);
        ChunkSize = chunkSize;
    }

    /// <summary>A chunk's side, in tiles.</summary>
    public int ChunkSize { get; }

    /// <summary>Lists up to a budget of chunks to load, and as many to drop. The rest wait for the next call.</summary>
    public ChunkChanges Update(Viewer viewer, int budget = 4)
    {
        int length = (int)Math.Min(Require.Unsigned(budget), MostChunks);
        Chunk[] buffer = ArrayPool<Chunk>.Shared.Rent(2 * length);
        try
        {
            Span<Chunk> load = buffer.AsSpan(0, length);
            Span<Chunk> drop = buffer.AsSpan(length, length);
            (int loads, int drops) = Update(viewer, load, drop);
            return new ChunkChanges(load[..loads].ToArray(), drop[..drops].ToArray());
        }
        finally
        {
            ArrayPool<Chunk>.Shared.Return(buffer);
        }
    }

    /// <summary>Fills your own buffers, whose lengths are the budget, and returns how much of each it used.</summary>
    public (int Loads, int Drops) Update(Viewer viewer, Span<Chunk> load, Span<Chunk> drop)
    {
        drunkard_view_options view = ViewOptions(viewer);
        nuint loads;
        nuint drops;
        fixed (Chunk* toLoad = load, toDrop = drop)
        {
            lock (handle)
            {
                Errors.Check(drunkard_tracker_update(
                    handle, &view, toLoad, (nuint)load.Length, &loads, toDrop, (nuint)drop.Length, &drops));
            }
        }
        return ((int)loads, (int)drops);
    }

    /// <summary>Frees its native memory now.</summary>
    public void Dispose() => handle.Dispose();

    private static drunkard_view_options ViewOptions(Viewer viewer)
    {
        drunkard_view_options view;
        Errors.Check(drunkard_view_options_init(&view, (nuint)sizeof(drunkard_view_options)));
        view.position = new drunkard_vec2 { x = viewer.X, y = viewer.Y };
        view.facing = new drunkard_vec2 { x = viewer.FacingX, y = viewer.FacingY };
        view.angle = viewer.Angle;
        view.distance = viewer.Distance;
        view.around = viewer.Around;
        return view;
    }
}
