// Qt is not built for ThreadSanitizer, which therefore cannot see that a queued call begins after it was posted. The
// linker sends QMetaObject::invokeMethod() through here, to state that order for each call, and no other order.

#include <QObject>
#include <sanitizer/tsan_interface.h>

namespace {

using QtPrivate::QSlotObjectBase;

class OrderedCall : public QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(&dispatch), m_call(call) { __tsan_release(this); }

private:
    static void dispatch(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool*) {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (operation == Call)
            self->m_call->call(receiver, arguments);
        else if (operation == Destroy)
            delete self;
    }

    QtPrivate::SlotObjUniquePtr m_call;
};

} // namespace

using Invoke = bool(QObject*, QSlotObjectBase*, Qt::ConnectionType, qsizetype, const void*, const void*, const void*);
Invoke invokeInQt asm("__real_" CULPRIT_INVOKE_METHOD);
Invoke invokeInOrder asm("__wrap_" CULPRIT_INVOKE_METHOD);

bool invokeInOrder(QObject* receiver, QSlotObjectBase* call, Qt::ConnectionType type, qsizetype count,
                   const void* parameters, const void* names, const void* types) {
    return invokeInQt(receiver, new OrderedCall(call), type, count, parameters, names, types);
}
