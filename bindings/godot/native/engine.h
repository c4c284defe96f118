/* The little of GDExtension that we use, as of Godot 4.4. Later releases keep it. */

#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>
#include <stdint.h>

/* Opaque. A Variant is 24 bytes, or 40 in an engine built for double precision. Zeros are nil. */
typedef struct { uint64_t opaque[5]; } Variant;
typedef struct { void *opaque; } String;
typedef struct { void *opaque; } StringName;

typedef struct { int32_t x, y; } Vector2i;
typedef struct { Vector2i position, size; } Rect2i;

/* As Variant.Type. */
typedef enum {
    TYPE_NIL = 0,
    TYPE_BOOL = 1,
    TYPE_INT = 2,
    TYPE_FLOAT = 3,
    TYPE_STRING = 4,
    TYPE_VECTOR2I = 6,
    TYPE_RECT2I = 8,
    TYPE_STRING_NAME = 21,
    TYPE_OBJECT = 24,
    TYPE_DICTIONARY = 27,
    TYPE_ARRAY = 28,
    TYPE_BYTES = 29,
    TYPE_INTS = 30,
    TYPE_STRINGS = 34
} Type;

enum { LEVEL_SCENE = 2 };
enum { METHOD_NORMAL = 1, METHOD_VARARG = 16, METHOD_STATIC = 32 };
enum { USAGE_NIL_IS_VARIANT = 1 << 17 };
enum { CALL_OK = 0, CALL_INVALID_ARGUMENT = 2, CALL_TOO_MANY_ARGUMENTS = 3, CALL_TOO_FEW_ARGUMENTS = 4 };

typedef struct { int32_t error, argument, expected; } CallError;
typedef const Variant *const *Arguments;
typedef void (*AnyFunction)(void);
typedef AnyFunction (*FindFunction)(const char *name);

typedef struct {
    int32_t minimum_level;
    void *userdata;
    void (*initialize)(void *userdata, int32_t level);
    void (*deinitialize)(void *userdata, int32_t level);
} Initialization;

typedef struct {
    bool is_virtual, is_abstract, is_exposed, is_runtime;
    const String *icon_path;
    AnyFunction property_and_lifetime_hooks[11];
    void *(*create)(void *userdata, bool notify);
    void (*free)(void *userdata, void *instance);
    AnyFunction reload_and_virtual_hooks[4];
    void *userdata;
} ClassInfo;

typedef struct {
    Type type;
    StringName *name, *class_name;
    uint32_t hint;
    String *hint_string;
    uint32_t usage;
} PropertyInfo;

typedef struct {
    StringName *name;
    void *userdata;
    void (*call)(void *userdata, void *instance, Arguments arguments, int64_t count, Variant *result, CallError *error);
    AnyFunction typed_call;
    uint32_t flags;
    bool has_result;
    PropertyInfo *result;
    int32_t result_metadata;
    uint32_t argument_count;
    PropertyInfo *arguments;
    int32_t *arguments_metadata;
    uint32_t default_count;
    Variant **defaults;
} MethodInfo;

/* Each may be NULL. */
typedef struct { AnyFunction create, free, reference; } BindingHooks;

typedef void (*Wrap)(Variant *result, const void *value);
typedef void *(*Unwrap)(const Variant *variant);
typedef void (*Destructor)(void *value);

/* Each row is a result, the name by which the engine gives the function, and its parameters. */
#define ENGINE_FUNCTIONS(X) \
    X(Type, variant_get_type, (const Variant *)) \
    X(void, variant_construct, (Type, Variant *, Arguments, int32_t, CallError *)) \
    X(void, variant_call, (Variant *, const StringName *, Arguments, int64_t, Variant *, CallError *)) \
    X(void, variant_new_copy, (Variant *, const Variant *)) \
    X(void, variant_destroy, (Variant *)) \
    X(Wrap, get_variant_from_type_constructor, (Type)) \
    X(Unwrap, variant_get_ptr_internal_getter, (Type)) \
    X(Destructor, variant_get_ptr_destructor, (Type)) \
    X(void, variant_set_keyed, (Variant *, const Variant *, const Variant *, bool *)) \
    X(void, string_new_with_utf8_chars, (String *, const char *)) \
    X(int64_t, string_to_utf8_chars, (const String *, char *, int64_t)) \
    X(void, string_name_new_with_utf8_chars, (StringName *, const char *)) \
    X(uint8_t *, packed_byte_array_operator_index, (void *, int64_t)) \
    X(const uint8_t *, packed_byte_array_operator_index_const, (const void *, int64_t)) \
    X(int32_t *, packed_int32_array_operator_index, (void *, int64_t)) \
    X(const int32_t *, packed_int32_array_operator_index_const, (const void *, int64_t)) \
    X(const String *, packed_string_array_operator_index_const, (const void *, int64_t)) \
    X(void *, classdb_construct_object2, (const StringName *)) \
    X(void *, classdb_get_method_bind, (const StringName *, const StringName *, int64_t)) \
    X(void, object_method_bind_ptrcall, (void *, void *, const void *const *, void *)) \
    X(void, object_set_instance, (void *, const StringName *, void *)) \
    X(void, object_set_instance_binding, (void *, void *, void *, const BindingHooks *)) \
    X(void *, object_get_instance_binding, (void *, void *, const BindingHooks *)) \
    X(void, classdb_register_extension_class4, (void *, const StringName *, const StringName *, const ClassInfo *)) \
    X(void, classdb_register_extension_class_method, (void *, const StringName *, const MethodInfo *)) \
    X(void, classdb_unregister_extension_class, (void *, const StringName *))

#define DECLARE(result, name, parameters) result (*name) parameters;
extern struct Engine { ENGINE_FUNCTIONS(DECLARE) } engine;
#undef DECLARE

#endif
