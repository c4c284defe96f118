using System.Diagnostics.CodeAnalysis;
using System.Text;

namespace Drunkard;

/// <summary>
/// The tiles that a player has changed and the things that they have taken, on every floor of a world. A world shows them
/// once it has been given them by <see cref="World.WithEdits"/>. Threads may share them.
/// </summary>
public sealed unsafe class Edits : IDisposable
{
    private readonly EditsHandle handle;

    // The library lets many threads read at once, but none while another writes.
    [SuppressMessage("Usage", "CA2213", Justification = "Another thread may hold it, so it is left to the collector.")]
    private readonly ReaderWriterLockSlim turns = new();

    /// <summary>Starts with none.</summary>
    public Edits()
    {
        IntPtr pointer;
        Errors.Check(drunkard_edits_create(&pointer));
        handle = new EditsHandle(pointer);
    }

    /// <summary>Starts with those of a text that <see cref="Save"/> gave.</summary>
    /// <exception cref="DrunkardException">It is some other text, or has been cut short.</exception>
    public Edits(string saved)
    {
        byte[] utf8 = Utf8.Bytes(saved);
        IntPtr pointer;
        fixed (byte* text = utf8)
            Errors.Check(drunkard_edits_load(text, (nuint)utf8.Length, &pointer));
        handle = new EditsHandle(pointer);
    }

    private EditsHandle Handle => handle.UnlessDisposed<EditsHandle>(nameof(Edits));

    /// <summary>Changes a tile of that world's floor, to the kind with this name.</summary>
    public void SetTile(World world, long x, long y, string tile) =>
        SetTile(world, x, y, Require.NotNull(world).Legend[tile].Value);

    /// <summary>Changes a tile of that world's floor, to the kind with this value.</summary>
    public void SetTile(World world, long x, long y, int tile)
    {
        using Turn writing = Turn.ToWrite(turns);
        Errors.Check(drunkard_edits_set_tile(Handle, Require.NotNull(world).Handle, x, y, (uint)tile));
    }

    /// <summary>Takes a thing out of the world.</summary>
    public void Take(WorldThing thing)
    {
        using Turn writing = Turn.ToWrite(turns);
        fixed (byte* kind = Utf8.Terminated(thing.Kind))
            Errors.Check(drunkard_edits_take(Handle, kind, (ulong)thing.Id));
    }

    /// <summary>Whether a thing has been taken.</summary>
    public bool IsTaken(WorldThing thing)
    {
        using Turn reading = Turn.ToRead(turns);
        fixed (byte* kind = Utf8.Terminated(thing.Kind))
            return drunkard_edits_is_taken(Handle, kind, (ulong)thing.Id);
    }

    /// <summary>Text for a save file, which every language and every later release can load.</summary>
    public string Save()
    {
        using Turn reading = Turn.ToRead(turns);
        return Encoding.UTF8.GetString(
            NativeList<byte>.Read((text, length, count) => drunkard_edits_save(Handle, text, length, count)));
    }

    /// <summary>Frees their native memory, once any call in progress has ended. Dispose their worlds first.</summary>
    public void Dispose() => handle.Dispose();

    internal int WriteRect(
        RecipeHandle recipe, ulong seed, long x, long y, uint width, uint height,
        uint* tiles, uint* biomes, nuint length, IntPtr* things)
    {
        using Turn reading = Turn.ToRead(turns);
        return drunkard_edits_world_rect(Handle, recipe, seed, x, y, width, height, tiles, biomes, length, things);
    }
}
