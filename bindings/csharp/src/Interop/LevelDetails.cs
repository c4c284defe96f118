namespace Drunkard.Interop;

/// <summary>
/// A level's things, notes and rooms, each copied from the library when it is first read. The library's details are
/// for one thread at a time, so threads take turns here.
/// </summary>
internal sealed unsafe class LevelDetails
{
    // About what the library keeps for a thing with a few properties.
    private const long BytesPerThing = 500;

    private readonly DetailsHandle handle;
    private readonly int width;
    private readonly int height;
    private Thing[]? things;
    private string[]? notes;
    private FloorPlan? plan;

    public LevelDetails(MapHandle map, int width, int height)
    {
        this.width = width;
        this.height = height;
        nuint thingCount;
        Errors.Check(drunkard_get_things(map, null, 0, &thingCount));
        handle = DetailsHandle.Of(map);

        // The tiles make the collector keep up with most levels. Weighing those too would only slow them down.
        long bytes = BytesPerThing * (long)thingCount;
        if (bytes > 4L * sizeof(int) * width * height)
            handle.Weigh(bytes);
    }

    public Thing[] Things
    {
        get
        {
            lock (handle)
                return things ??= Read(drunkard_part.Things, (fields, _) => new Thing((Fields)fields));
        }
    }

    public string[] Notes
    {
        get
        {
            lock (handle)
                return notes ??= Read(drunkard_part.Notes, (note, _) => (string)note);
        }
    }

    public FloorPlan Plan
    {
        get
        {
            lock (handle)
                return plan ??= ReadTheRest();
        }
    }

    private FloorPlan ReadTheRest()
    {
        var map = new Grid<int>(width, height);
        fixed (int* buffer = map.Storage)
            Errors.Check(drunkard_details_room_map(handle, (uint*)buffer, (nuint)map.Storage.Length, null));
        RoomInfo[] rooms = Read(drunkard_part.Rooms, (fields, index) => new RoomInfo((Fields)fields, index, map));
        DoorInfo[] doors = Read(drunkard_part.Doors, (fields, _) => new DoorInfo((Fields)fields));
        var rest = new FloorPlan(rooms, doors, map);

        // Working out rooms makes the library's copy much larger, so it does not wait for the collector.
        _ = Things;
        _ = Notes;
        handle.Dispose();
        return rest;
    }

    private T[] Read<T>(drunkard_part part, Func<object, int, T> convert)
    {
        using Lease values = handle.Borrow();
        drunkard_value* list;
        Errors.Check(drunkard_details_get(handle, (uint)part, &list));
        return ValueReader.ReadList(list, convert);
    }

    public sealed record FloorPlan(RoomInfo[] Rooms, DoorInfo[] Doors, Grid<int> RoomMap);
}
