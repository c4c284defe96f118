using System.Runtime.InteropServices;

namespace Drunkard.Interop;

/// <summary>Owns one of the library's objects. A call that is using it puts off its release.</summary>
internal abstract class NativeHandle : SafeHandle
{
    private long weight;
    private volatile bool isDisposed;

    protected NativeHandle(IntPtr pointer) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(pointer);

    public override bool IsInvalid => handle == IntPtr.Zero;

    /// <summary>Tells the collector of memory that it cannot see, so that forgotten objects do not pile up.</summary>
    public void Weigh(long bytes)
    {
        GC.AddMemoryPressure(bytes);
        weight += bytes;
    }

    /// <summary>Puts off the release for longer than a call, while text that the object owns is read.</summary>
    public Lease Borrow() => new(this);

    /// <summary>SafeHandle itself takes new calls after disposal, for as long as threads' calls overlap.</summary>
    public T UnlessDisposed<T>(string owner) where T : NativeHandle =>
        isDisposed ? throw new ObjectDisposedException(owner) : (T)this;

    protected abstract void Destroy();

    protected sealed override void Dispose(bool disposing)
    {
        isDisposed = true;
        base.Dispose(disposing);
    }

    protected sealed override bool ReleaseHandle()
    {
        Destroy();
        if (weight > 0)
            GC.RemoveMemoryPressure(weight);
        return true;
    }
}

internal readonly ref struct Lease
{
    private readonly SafeHandle handle;

    public Lease(SafeHandle handle)
    {
        bool taken = false;
        handle.DangerousAddRef(ref taken);
        this.handle = handle;
    }

    public void Dispose() => handle.DangerousRelease();
}

internal sealed class RecipeHandle(IntPtr pointer) : NativeHandle(pointer)
{
    // About what a built-in recipe takes.
    private const long TypicalBytes = 64_000;

    public static RecipeHandle Own(IntPtr pointer)
    {
        var recipe = new RecipeHandle(pointer);
        recipe.Weigh(TypicalBytes);
        return recipe;
    }

    public unsafe RecipeHandle Copy()
    {
        IntPtr copy;
        Errors.Check(drunkard_recipe_copy(this, &copy));
        return Own(copy);
    }

    protected override void Destroy() => drunkard_recipe_destroy(handle);
}

internal sealed class WorldThingsHandle(IntPtr pointer) : NativeHandle(pointer)
{
    protected override void Destroy() => drunkard_world_things_destroy(handle);
}

internal sealed class DetailsHandle(IntPtr pointer) : NativeHandle(pointer)
{
    public static unsafe DetailsHandle Of(MapHandle map)
    {
        IntPtr details;
        Errors.Check(drunkard_details_create(map, &details));
        return new DetailsHandle(details);
    }

    protected override void Destroy() => drunkard_details_destroy(handle);
}

internal sealed class TrackerHandle(IntPtr pointer) : NativeHandle(pointer)
{
    protected override void Destroy() => drunkard_tracker_destroy(handle);
}

internal sealed class SkinHandle(IntPtr pointer) : NativeHandle(pointer)
{
    protected override void Destroy() => drunkard_skin_destroy(handle);
}

internal sealed class PaintingHandle(IntPtr pointer) : NativeHandle(pointer)
{
    protected override void Destroy() => drunkard_painting_destroy(handle);
}

internal sealed class EditsHandle(IntPtr pointer) : NativeHandle(pointer)
{
    protected override void Destroy() => drunkard_edits_destroy(handle);
}

/// <summary>The library keeps the tiles' address, so they stay pinned for just as long as this lives.</summary>
internal sealed class MapHandle : NativeHandle
{
    // The generator's state, the lists of marked and opened tiles, and a search's scratch.
    private const long FixedBytes = 20_000;
    private const long BytesPerTile = 8;

    private GCHandle pin;

    private MapHandle(IntPtr pointer, GCHandle pin) : base(pointer) => this.pin = pin;

    public static unsafe MapHandle Over(int[] tiles, int width, int height)
    {
        var pin = GCHandle.Alloc(tiles, GCHandleType.Pinned);
        try
        {
            IntPtr pointer = drunkard_create((uint*)pin.AddrOfPinnedObject(), (uint)width, (uint)height);
            return pointer != IntPtr.Zero ? new(pointer, pin) : throw Errors.For(Status.OutOfMemory);
        }
        catch
        {
            pin.Free();
            throw;
        }
    }

    public static MapHandle Over(TileMap map)
    {
        MapHandle handle = Over(map.Storage, map.Width, map.Height);
        drunkard_set_open_threshold(handle, (uint)map.Threshold);
        return handle;
    }

    /// <summary>For a handle that the user keeps. Weighing a brief one would only cause collections.</summary>
    public void WeighTiles(int count) => Weigh(FixedBytes + BytesPerTile * count);

    protected override void Destroy()
    {
        drunkard_destroy(handle);
        pin.Free();
    }
}
