#include "app/gui/common/phrasebook.h"
#include "tests/app/gui/driver.h"

#include <QMap>

using namespace culprit::gui;

namespace {

Phrasebook::Rendering render(const QString& text) {
    static const QMap<QString, QString> texts{
        {"It died.", "Er starb."},
        {"It hung.", "它卡住了。"},
        {"It died. It said nothing.", "Er starb stumm."},
        {"Driver", "Treiber"},
        {"not a log", "kein Log"},
        {"Its status is %1.", "Der Status ist %1."},
        {"It holds %1 of %2.", "Von %2 belegt er %1."},
        {"The program raised %1", "Das Programm warf %1"},
        {"%1 to %2", "%1 bis %2"},
        {"%1: %2", "%1 – %2"},
        {"skipped %1", "%1 übersprungen"},
        {"%1: no log in this folder (%2)", "%1: Ordner ohne Log (%2)"},
    };
    static const Phrasebook book(texts.keys().filter("%1"), [](const QString& source) { return texts[source]; });
    return book.render(text);
}

} // namespace

TEST_CASE("a template's values are kept, in the order of the translation") {
    CHECK(render("It holds 2 GiB of 8 GiB.").text == "Von 8 GiB belegt er 2 GiB.");
    CHECK(render("It holds %2 of <b>%1.").text == "Von <b>%1 belegt er %2.");
    CHECK(render("Its status is Driver.").text == "Der Status ist Driver.");
    CHECK(render("Its status is bad. Very bad").text == "Der Status ist bad. Very bad");
    CHECK(render("It holds a. b of c.").text == "Von c belegt er a. b.");
    CHECK(render("1.20 GiB to 2.00 GiB").text == "1.20 GiB bis 2.00 GiB");
}

TEST_CASE("joined sentences are translated one by one, the longest known text first") {
    CHECK(render("Its status is 7. It died.").text == "Der Status ist 7. Er starb.");
    CHECK(render("It died. It said nothing. It died.").text == "Er starb stumm. Er starb.");
    CHECK(render("It hung. It hung.\nIt hung.").text == "它卡住了。它卡住了。\n它卡住了。");
    CHECK(render("It died.\n\nIt died.").complete);

    const Phrasebook::Rendering mixed = render("Ask Kim.  Why? It died. ");
    CHECK(mixed.text == "Ask Kim.  Why? Er starb. ");
    CHECK_FALSE(mixed.complete);
}

TEST_CASE("a message inside another is translated, and the names in it are not") {
    CHECK(render("skipped my run.png: not a log").text == "my run.png – kein Log übersprungen");
    CHECK(render("a: no log in this folder (Driver: not a log)").text == "a: Ordner ohne Log (Driver – kein Log)");
    CHECK(render("skipped a.log: Permission denied").text == "a.log: Permission denied übersprungen");
}

TEST_CASE("text that only resembles a template stays English") {
    for (const QString text : {"Failed to connect", "GPU0 failed to connect", "Note: ask the admins", "skipped steps",
                               "The program raised its limit and went on."}) {
        CHECK(render(text).text == text);
        CHECK_FALSE(render(text).complete);
    }
    CHECK(render("").text.isEmpty());
}
