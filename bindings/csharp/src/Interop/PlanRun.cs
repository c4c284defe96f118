using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using AOT;

namespace Drunkard.Interop;

internal unsafe delegate bool AddToList(drunkard_plans* plans, uint weight);

/// <summary>Either one of the library's patterns, or the user's.</summary>
internal sealed record Pattern(uint Weight, AddToList? BuiltIn, Action<Carver>? Custom);

/// <summary>One carving by a plan. Nothing native outlasts it.</summary>
internal sealed unsafe class PlanRun(Plans plans, Carver carver, drunkard_plans* list)
{
    // IL2CPP can call back only to a static method. The field keeps its delegate from being collected.
    private static readonly PatternFunction Callback = CallPattern;
    private static readonly IntPtr CallbackAddress = Marshal.GetFunctionPointerForDelegate(Callback);

    private readonly Pattern[] patterns = plans.Patterns();
    private ExceptionDispatchInfo? failure;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void PatternFunction(IntPtr map, IntPtr arguments);

    public static void Carve(Plans plans, Carver carver, MapHandle handle)
    {
        drunkard_plans list = drunkard_make_plans();
        var run = new PlanRun(plans, carver, &list);
        run.CopySettings();
        run.Carve(handle);
        run.failure?.Throw();
    }

    [MonoPInvokeCallback(typeof(PatternFunction))]
    private static void CallPattern(IntPtr map, IntPtr arguments)
    {
        var node = (Node*)arguments;
        var run = (PlanRun)GCHandle.FromIntPtr(node->Run).Target;
        run.CarveRound(node->Index);
    }

    private void Carve(MapHandle handle)
    {
        // The library frees every node of a list. So its own are kept in a second list, and copied into ours.
        drunkard_plans builtIns = drunkard_make_plans();
        var self = GCHandle.Alloc(this);
        try
        {
            fixed (Node* nodes = new Node[patterns.Length])
            {
                for (int index = 0; index < patterns.Length; index++)
                {
                    nodes[index] = new Node { Run = GCHandle.ToIntPtr(self), Index = index };
                    Link(patterns[index], &nodes[index], &builtIns);
                }
                drunkard_carve_plans(handle, list);
            }
        }
        finally
        {
            self.Free();
            drunkard_unmake_plans(&builtIns);
        }
    }

    private void Link(Pattern pattern, Node* node, drunkard_plans* builtIns)
    {
        if (pattern.BuiltIn == null)
            node->Native = new() { pattern_func = CallbackAddress, args = node, weight = pattern.Weight };
        else if (pattern.BuiltIn(builtIns, pattern.Weight))
            node->Native = *builtIns->patterns;
        else
            throw Errors.For(Status.OutOfMemory);
        node->Native.prev = list->patterns;
        list->patterns = &node->Native;
    }

    private void CarveRound(int index)
    {
        try
        {
            patterns[index].Custom!(carver);
            CopySettings();
        }
        catch (Exception exception)
        {
            // Unwinding through the library would end the process.
            failure = ExceptionDispatchInfo.Capture(exception);
            list->max_iterations = 0;
        }
    }

    private void CopySettings()
    {
        list->min_percent_open = plans.MinPercentOpen;
        list->max_iterations = plans.MaxIterations is int rounds
            ? Require.Unsigned(rounds, nameof(plans.MaxIterations))
            : uint.MaxValue;
        list->first_open_tile = Require.Unsigned(plans.FirstOpenTile);
        list->default_floor_tile = Require.Unsigned(plans.DefaultFloorTile);
    }

    private struct Node
    {
        public drunkard_pattern Native;
        public IntPtr Run;
        public int Index;
    }
}
