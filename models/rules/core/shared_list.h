#pragma once

#include <QList>
#include <memory>

namespace tableside {

// A list that only grows. Every state of a play is a copy of the one before, and copies of this list share their
// items, so a long play costs time and memory in step with its length.
template <typename Item>
class SharedList
{
public:
    SharedList() = default;
    SharedList(const SharedList&) = default;
    SharedList& operator=(SharedList other) noexcept
    {
        m_last.swap(other.m_last);
        return *this;
    }
    // The links are freed in a loop, since a long chain of destructors would overflow the stack.
    ~SharedList()
    {
        while (m_last.use_count() == 1)
            m_last = std::shared_ptr(m_last->before);
    }

    void append(Item item) { m_last = std::make_shared<const Link>(Link{std::move(item), m_last}); }
    QList<Item> items() const
    {
        QList<Item> all;
        for (const Link* link = m_last.get(); link; link = link->before.get())
            all.prepend(link->item);
        return all;
    }

private:
    struct Link {
        Item item;
        std::shared_ptr<const Link> before;
    };
    std::shared_ptr<const Link> m_last;
};

} // namespace tableside
