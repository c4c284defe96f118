// Types that compilers look for by name, and that netstandard2.1 lacks.
#pragma warning disable IDE0161 // They belong to two namespaces.

namespace System.Runtime.CompilerServices
{
    internal static class IsExternalInit;

    [AttributeUsage(AttributeTargets.Parameter)]
    internal sealed class CallerArgumentExpressionAttribute(string parameterName) : Attribute
    {
        public string ParameterName { get; } = parameterName;
    }
}

namespace AOT
{
    /// <summary>Has IL2CPP and Mono's ahead-of-time compiler make a static method callable from C.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute(Type delegateType) : Attribute
    {
        public Type DelegateType { get; } = delegateType;
    }
}
