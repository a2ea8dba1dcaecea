#pragma once

#include "rules/core/prompt.h"

// An entry, a setup or a group of settings is a struct, and each member's initialiser declares its field:
//
//     struct Bid : Fields<Table> {
//         int amount = required(&amount, "amount", label, Number{0, 999});
//     };
//
// The initialisers run in order, so each can depend on those above it. They read JSON, write it or describe a form,
// as the struct's Schema asks. With no Schema, as in `Bid{table}`, they give the defaults. The types are in types.h.
// Each passes its member's address, by which a writer finds the same member in the struct that it is writing.
namespace tableside {

// How a form shows a field.
struct Hints {
    QJsonValue start = QJsonValue::Undefined; // The value that a new form starts on, if that is not the default.
    Text none;                                // The label of the option that leaves the field out.
    bool isShown = true;                      // A hidden field is shown and written only for an entry that has it.
    bool isFixed = false;                     // It tells the forms of one type apart, so no form asks for it.
    bool startsAsGiven = false;               // A setup's form starts on the value that earlier plays remembered.
};
inline const Hints hidden{.isShown = false};

// One pass over a struct's declarations.
class Schema
{
public:
    enum class Job { Read, Write, WriteAll, NewForm, EditForm };
    enum class Need { Required, Defaulted, Optional };

    // What a pass found for one field.
    struct Slot {
        QString key;
        const void* member = nullptr;
        QJsonValue value; // It is undefined where the key is left out.
        bool isFixed = false;
        std::optional<Field> field;
    };

    Job job = Job::Read;
    const Reader* json = nullptr; // The values come from here,
    const void* source = nullptr; // or else from this struct.
    std::function<bool(const void* member)> wantsField;
    QList<Slot> found;

    template <typename Member, typename Type>
    Member declare(const Member* own, const char* key, const Text& label, const Type& type, Need need, Member usual,
                   const Hints& hints, const void* member)
    {
        Member value = own ? *own : usual;
        const Value given = json ? (*json)[key] : Value(QJsonValue::Undefined, {});
        std::optional<QJsonValue> unreadable;
        try {
            if (json && (given || need == Need::Required))
                value = as<Member>(type.read(given));
        } catch (const Refusal&) {
            // A form must open on a faulty value, since that is where it gets mended.
            if (job == Job::Read)
                throw;
            unreadable = given.json();
        }
        if (job == Job::Read)
            return value;
        const QJsonValue initial = need == Need::Required ? QJsonValue(QJsonValue::Undefined) : write(usual, type);
        Slot slot{key, member, unreadable ? *unreadable : write(value, type), hints.isFixed};
        if ((need == Need::Optional || !hints.isShown) && slot.value == initial && job != Job::WriteAll)
            slot.value = QJsonValue::Undefined;
        const bool hasIt = job == Job::EditForm ? bool(given) : own && !slot.value.isUndefined();
        if (job >= Job::NewForm && !hints.isFixed && (hints.isShown || hasIt) && (!wantsField || wantsField(member))) {
            if constexpr (requires { type.field(job, given); })
                slot.field = type.field(job, given);
            else
                slot.field = type.field();
            finishField(slot, label, need, initial, hints);
        }
        found << std::move(slot);
        return value;
    }

    QJsonObject written() const;
    QList<Field> fields() const;
    // A form with the fields. Its entry has what is fixed and, in an edit form, the fields' values.
    Prompt form(const QString& type, const Text& title) const;

private:
    template <typename Member, typename Held>
    static Member as(Held held)
    {
        if constexpr (requires(Member member) { member.has_value(); } && !std::is_same_v<Member, Held>)
            return typename Member::value_type(std::move(held));
        else
            return Member(std::move(held));
    }
    template <typename Member, typename Type>
    static QJsonValue write(const Member& value, const Type& type)
    {
        if constexpr (requires { value.has_value(); })
            return value ? write(*value, type) : QJsonValue();
        else if constexpr (std::is_enum_v<Member>)
            return type.write(int(value));
        else
            return type.write(value);
    }
    void finishField(Slot& slot, const Text& label, Need need, const QJsonValue& initial, const Hints& hints) const;
};

struct NeedsDestructor {
    ~NeedsDestructor() {} // NOLINT(modernize-use-equals-default)
};

inline constexpr struct NoContext {
} noContext;

// The base of every declared struct. `Table` is what its declarations consult, such as the state of the game.
template <typename Table = NoContext>
class Fields
{
public:
    using Base = Fields;
    using Context = Table;

    Fields() = default;
    Fields(const Table& table, Schema* schema = nullptr)
        : m_table(&table)
        , m_schema(schema)
    {
    }
    const Table& table() const { return *m_table; }

protected:
    // It must be given.
    template <typename Member, typename Type>
    Member required(const Member* member, const char* key, const Text& label, const Type& type, const Hints& hints = {})
    {
        return declare(own(member), key, label, type, Schema::Need::Required, Member(), hints);
    }
    // It may be left out, and then has the value `usual`. It is always written.
    template <typename Member, typename Type>
    Member defaulted(const Member* member, const char* key, const Text& label, const Type& type,
                     std::type_identity_t<Member> usual = {}, const Hints& hints = {})
    {
        return declare(own(member), key, label, type, Schema::Need::Defaulted, std::move(usual), hints);
    }
    // It may be left out, and is then zero, false or empty. It is written only when it is something else.
    template <typename Member, typename Type>
    Member optional(const Member* member, const char* key, const Text& label, const Type& type, const Hints& hints = {})
    {
        return declare(own(member), key, label, type, Schema::Need::Optional, Member(), hints);
    }
    template <typename Member, typename Type>
    Member requiredIf(bool isRequired, const Member* member, const char* key, const Text& label, const Type& type,
                      const Hints& hints = {})
    {
        return isRequired ? required(member, key, label, type, hints) : optional(member, key, label, type, hints);
    }
    // A run of optional fields whose keys come from data. `describe(index)` gives each one's key, label and type.
    template <typename Item, typename Describe>
    QList<Item> optionalEach(const QList<Item>* member, qsizetype count, Describe describe)
    {
        QList<Item> items(count);
        for (int index = 0; m_schema && index < count; ++index) {
            const auto [key, label, type] = describe(index);
            const Item item = own(member) ? own(member)->value(index) : Item();
            items[index] = m_schema->declare(own(member) ? &item : nullptr, QByteArray(key).constData(), label, type,
                                             Schema::Need::Optional, Item(), {}, own(member));
        }
        return items;
    }
    // Another declared struct, whose keys stand among this one's.
    template <typename Part>
    Part inlined(const Part* member, const typename Part::Context& context = noContext)
    {
        return inlinedIf(true, member, context);
    }
    template <typename Part>
    Part inlinedIf(bool applies, const Part* member, const typename Part::Context& context)
    {
        if (!m_schema || !applies)
            return Part{typename Part::Base(context)};
        const void* whole = std::exchange(m_schema->source, own(member));
        Part part{typename Part::Base(context, m_schema)};
        m_schema->source = whole;
        return part;
    }
    bool isForForm() const { return m_schema && m_schema->job >= Schema::Job::NewForm; }
    // Whether the JSON that is being read has this key.
    bool isGiven(const char* key) const { return m_schema && m_schema->json && (*m_schema->json)[key]; }

private:
    // The same member in the schema's source. A declared struct begins with its one base, so both lie equally far in.
    template <typename Member>
    const Member* own(const Member* member) const
    {
        if (!m_schema || !m_schema->source)
            return nullptr;
        const auto offset = reinterpret_cast<const char*>(member) - reinterpret_cast<const char*>(this);
        return reinterpret_cast<const Member*>(static_cast<const char*>(m_schema->source) + offset);
    }
    template <typename Member, typename Type>
    Member declare(const Member* own, const char* key, const Text& label, const Type& type, Schema::Need need,
                   Member usual, const Hints& hints)
    {
        return m_schema ? m_schema->declare(own, key, label, type, need, std::move(usual), hints, own) : usual;
    }

    const Table* m_table = nullptr;
    Schema* m_schema = nullptr;
    // GCC 12 crashes on these initialisers unless the struct has a destructor, which this member gives it.
    NeedsDestructor m_needsDestructor;
};

// Runs the declarations of `Struct` under a schema.
template <typename Struct>
Struct declared(Schema& schema, const typename Struct::Context& context)
{
    return Struct{typename Struct::Base(context, &schema)};
}

template <typename Struct>
Struct read(const Reader& json, const typename Struct::Context& context = noContext)
{
    Schema schema{Schema::Job::Read, &json};
    return declared<Struct>(schema, context);
}

template <typename Struct>
QJsonObject write(const Struct& value, const typename Struct::Context& context = noContext,
                  Schema::Job job = Schema::Job::Write)
{
    Schema schema{job, nullptr, &value};
    declared<Struct>(schema, context);
    return schema.written();
}

// The fields of a form, as the values in `json` shape it.
template <typename Struct>
QList<Field> describe(const Reader& json, const typename Struct::Context& context = noContext,
                      Schema::Job job = Schema::Job::NewForm)
{
    Schema schema{job, &json};
    declared<Struct>(schema, context);
    return schema.fields();
}

// The fields of some members, in the order given. A member that is hidden gives none.
template <typename Struct, typename... Members>
QList<Field> fieldsOf(const Struct& value, Members... members)
{
    const auto holds = [&](auto member, const void* address) {
        return !std::less<>()(address, static_cast<const void*>(&(value.*member))) &&
               std::less<>()(address, static_cast<const void*>(&(value.*member) + 1));
    };
    Schema schema{Schema::Job::NewForm, nullptr, &value, [&](const void* own) { return (holds(members, own) || ...); }};
    declared<Struct>(schema, value.table());
    QList<Field> fields;
    const auto take = [&](auto member) {
        for (const Schema::Slot& slot : std::as_const(schema.found)) {
            if (slot.field && holds(member, slot.member))
                fields << *slot.field;
        }
    };
    (take(members), ...);
    return fields;
}

// An entry's `type` in a record, with the title of its form. An entry whose title depends on its fields has a title().
struct EntryType : QString {
    EntryType(const char* id, Text title = {})
        : QString(id)
        , title(std::move(title))
    {
    }

    Text title;
};

template <typename Entry>
Text formTitle(const Entry& entry)
{
    if constexpr (requires { entry.title(); })
        return entry.title();
    else
        return Entry::type.title;
}

// An entry as records and prompts hold it.
template <typename Entry>
QJsonObject entryOf(const Entry& entry, Schema::Job job = Schema::Job::Write)
{
    return merged(write(entry, entry.table(), job), {{"type", Entry::type}});
}

// The form for a new entry like this one.
template <typename Entry>
Prompt formOf(const Entry& entry)
{
    Schema schema{Schema::Job::NewForm, nullptr, &entry};
    declared<Entry>(schema, entry.table());
    return schema.form(Entry::type, formTitle(entry));
}

// The form that shows all that an entry says.
template <typename Entry>
Prompt editFormOf(const typename Entry::Context& context, const Reader& json)
{
    Schema schema{Schema::Job::EditForm, &json};
    const Text title = formTitle(declared<Entry>(schema, context));
    return schema.form(Entry::type, title);
}

// Makes a prompt ask for some members of an entry, and take the rest as they are. Returns the prompt's fields.
template <typename Entry, typename... Members>
QList<Field>& ask(Prompt& prompt, const Entry& entry, Members... members)
{
    prompt.fields = fieldsOf(entry, members...);
    prompt.entry = entryOf(entry);
    for (const Field& field : std::as_const(prompt.fields))
        prompt.entry.remove(field.key);
    return prompt.fields;
}

} // namespace tableside
