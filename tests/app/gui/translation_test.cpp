#include "app/gui/common/language.h"
#include "app/gui/common/translation.h"
#include "app/gui/common/wording.h"
#include "core/base/text.h"
#include "core/report/report.h"
#include "core/rules/advice.h"
#include "core/rules/catalogue.h"
#include "probes/runner/runner.h"
#include "tests/app/gui/driver.h"
#include "tests/probes/fake_machine.h"
#include "tests/support/analysis.h"
#include "tests/support/files.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTranslator>
#include <set>

using namespace culprit;
using namespace culprit::gui;
using namespace culprit::test;
namespace fs = std::filesystem;

namespace {

struct InLanguage {
    explicit InLanguage(const QString& locale) { useLanguage(QLocale(locale)); }
    ~InLanguage() { useLanguage(QLocale::English); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
};

/// All that an analysis says in its own words.
std::vector<Message> textsOf(const Analysis& analysis) {
    std::vector<Message> texts = analysis.warnings;
    const auto add = [&](const auto& items, auto text) {
        std::ranges::transform(items, std::back_inserter(texts), text);
    };
    for (const auto text : {&Failure::title, &Failure::reason, &Failure::variation})
        add(analysis.failures, std::mem_fn(text));
    add(analysis.incidents, std::mem_fn(&Incident::title));
    add(analysis.probes, std::mem_fn(&SuggestedProbe::reason));
    add(analysis.environment.facts, std::mem_fn(&Environment::Fact::label));
    add(analysis.environment.conflictTexts(), std::identity());
    if (const std::optional<RootCause>& cause = analysis.rootCause) {
        texts.push_back(cause->explanation);
        add(cause->evidence, std::mem_fn(&Evidence::note));
        add(cause->advice, std::identity());
        add(cause->questions, std::identity());
    }
    return texts;
}

/// The texts that a message is made from.
void addSources(const Message& message, std::set<std::string>& sources) {
    if (message.kind() == Message::Kind::text && !message.empty())
        sources.insert(message.source());
    for (const Message& part : message.parts())
        addSources(part, sources);
}

void checkTranslated(const std::vector<Message>& texts, std::size_t atLeast) {
    std::set<std::string> sources;
    for (const Message& text : texts)
        addSources(text, sources);
    for (const char* name : {"cuBLAS", "cuDNN", "NCCL", "/dev/nvidia*", "CUDA_VISIBLE_DEVICES"})
        sources.erase(name);
    REQUIRE(sources.size() > atLeast);
    for (const QString& language : languages()) {
        const InLanguage scope(language);
        for (const std::string& source : sources) {
            CAPTURE(language, source);
            CHECK((activeTranslator() == nullptr || !activeTranslator()->translate("core", source.c_str()).isEmpty()));
        }
    }
}

void checkMnemonics(const QStringList& labels) {
    QMap<QKeySequence, QString> taken;
    for (const QString& label : labels) {
        if (const QKeySequence key = QKeySequence::mnemonic(label); !key.isEmpty()) {
            CHECK(taken.value(key, label) == label);
            taken[key] = label;
        }
    }
}

QStringList labelsIn(const QWidget& menu) {
    QStringList labels;
    for (const QAction* action : menu.actions())
        labels.append(action->text());
    return labels;
}

/// Those that Alt and a letter reach from anywhere in the window.
QStringList labelsInWindow(const QMainWindow& window) {
    QStringList labels = labelsIn(*window.menuBar());
    for (const auto* button : window.findChildren<QAbstractButton*>())
        labels.append(button->isVisible() ? button->text() : QString());
    for (const auto* label : window.findChildren<QLabel*>())
        labels.append(label->isVisible() && label->buddy() != nullptr ? label->text() : QString());
    for (const auto* tabs : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab)
            labels.append(tabs->tabText(tab));
    }
    return labels;
}

} // namespace

TEST_CASE("the locale chooses the language, by its script and not by its country") {
    const auto rootCauseIn = [](const char* locale) {
        const InLanguage scope(locale);
        return Wording::role(Role::root);
    };
    CHECK(languages() == QStringList{"de", "en", "zh_CN"});
    CHECK(rootCauseIn("de_CH") == "Grundursache");
    CHECK(rootCauseIn("zh_CN") == "根因");
    CHECK(rootCauseIn("zh_SG") == "根因");
    for (const char* locale : {"zh_TW", "fr_FR", "en_GB", "C"})
        CHECK(rootCauseIn(locale) == "Root cause");
}

TEST_CASE("Qt's own texts follow the language") {
    const InLanguage scope("de");
    CHECK(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove(u'&') ==
          "Abbrechen");
}

TEST_CASE("the welcome page's buttons show no mnemonic, since they have none") {
    const InLanguage scope("zh_CN");
    const Driver driver;
    CHECK(labelsInWindow(driver.window).contains("打开文件…"));
}

TEST_CASE("core's text is translated with its values, and reports stay English") {
    const auto analysis = analyzeText(outOfMemoryLog);
    const std::string english = jsonReport(*analysis);
    const InLanguage scope("zh_CN");
    CHECK(translated(rootOf(*analysis).title) == "GPU 显存不足");
    CHECK(translated(
              sentences({say("No other failure came before it."), say("The probe was ended by {}.", "SIGTERM")})) ==
          "在它之前没有其他故障。" + translated(say("The probe was ended by {}.", "SIGTERM")));
    CHECK(translated(say("The message names a fix: “{}”", "%1 Driver")) == "消息中给出了解决办法：“%1 Driver”");
    CHECK(translated(verbatim("Driver")) == "Driver");
    CHECK(translated("Our own \x1b[31mrule says so.") == "Our own rule says so.");
    CHECK(jsonReport(*analyzeText(outOfMemoryLog)) == english);
}

TEST_CASE("the language menu saves the choice, and answers in the chosen language") {
    QString notice;
    const std::unique_ptr<QMenu> menu(languageMenu(nullptr, [&](const QString& text) { notice = text; }));
    REQUIRE(labelsIn(*menu) ==
            QStringList{"&System", "", "Deutsch (modellübersetzt)", "English", "简体中文（模型翻译）"});
    CHECK(menu->actions()[0]->isChecked());

    menu->actions()[2]->trigger();
    CHECK(savedLanguage().language() == QLocale::German);
    CHECK(notice == "Die Sprache ändert sich beim nächsten Start von Culprit.");

    menu->actions()[0]->trigger();
    CHECK(savedLanguage() == QLocale());
    QSettings().setValue("language", "no such language");
    CHECK(savedLanguage() == QLocale());
    QSettings().remove("language");
}

TEST_CASE("what is said about files that cannot be used is translated") {
    const ScratchFolder folder;
    folder.write("job/a.log", outOfMemoryLog);
    folder.write("job/plots/loss curve.png", "\x89PNG\r\n");
    folder.write("job/cut.gz", std::string_view("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10));
    std::vector<Message> texts = analyzePath(folder.path() / "job")->warnings;
    try {
        analyzePath(folder.path() / "job/plots");
    } catch (const InputError& error) {
        texts.emplace_back(error.message());
    }
    const fs::path rules = folder.write("own.toml", "format = 1\n[[rule]]\nid = \"x\"\n");
    std::ranges::copy(loadRules({&rules, 1}).problems, std::back_inserter(texts));
    REQUIRE(texts.size() == 6);

    const InLanguage scope("zh_CN");
    CHECK(translated(texts[0]) == "已跳过 cut.gz：被截断或已损坏（gzip 数据不完整），且在此之前没有日志");
    CHECK(translated(texts[1]) == "已跳过 plots/loss curve.png：这是图片，不是日志；请改为复制错误的文本");
    CHECK(translated(texts[2]).endsWith(
        "plots：此文件夹中没有日志（loss curve.png：这是图片，不是日志；请改为复制错误的文本）"));
    CHECK(translated(texts[3]).endsWith("own.toml:2：规则缺少 \"title\""));
}

TEST_CASE("every text of every case's and sample's verdict is translated") {
    std::vector<fs::path> folders{sourcePath("resources/samples")};
    std::ranges::copy(fs::directory_iterator(sourcePath("tests/cases")), std::back_inserter(folders));
    std::vector<Message> texts;
    for (const fs::path& folder : folders) {
        for (const fs::directory_entry& log : fs::directory_iterator(folder)) {
            if (log.path().filename() != "labels.jsonl")
                std::ranges::move(textsOf(*analyzePath(log)), std::back_inserter(texts));
        }
    }
    checkTranslated(texts, 200);
}

TEST_CASE("every text of every rule is translated, whatever its values") {
    static const Pattern value(R"(\{([a-z_]+)\})");
    std::vector<Message> texts;
    for (const Rule& rule : builtInRules().rules()) {
        texts.insert(texts.end(), {rule.title, rule.explanation});
        for (const std::vector<Advice>* items : {&rule.advice, &rule.questions}) {
            for (const Advice& item : *items) {
                Context context;
                for (std::string_view rest = item.text; const std::optional<Match> match = value.search(rest);) {
                    rest = {(*match)[0].end(), rest.end()};
                    context.values.emplace((*match)[1], "some value");
                }
                texts.push_back(applicable({{Advice{.text = item.text}}}, {}, {}, context).at(0));
            }
        }
    }
    checkTranslated(texts, 1000);
}

TEST_CASE("what every probe finds is translated, on working and on broken machines") {
    constexpr std::string_view smallGpu = "MEMORY=266"; // the probes fill it, in the host's memory
    const FullMachine full;
    const FakeMachine bare({});
    const auto analysis = analyzeText(outOfMemoryLog);
    std::vector<Message> texts;
    for (const probe::Request& setup : {full.request({smallGpu}), full.request({"cuInit=999"}),
                                        full.request({smallGpu, "DEVICES=3", "TAKEN_2=264"}), bare.request()}) {
        std::vector<probe::Request> requests;
        for (const probe::ProbeInfo& info : probe::probes()) {
            probe::Request& request = requests.emplace_back(probe::requestFor(analysis.get(), info.name));
            request.worker = setup.worker;
            request.environment = setup.environment;
            request.consent = true;
        }
        for (const probe::Result& result : probe::runAll(requests)) {
            texts.insert(texts.end(), {result.reason, result.oddity});
            for (const probe::Fact& fact : result.facts)
                texts.push_back(labelOf(fact));
            std::ranges::transform(result.comparison, std::back_inserter(texts), &probe::Comparison::label);
        }
    }
    checkTranslated(texts, 20);
}

TEST_CASE("no two mnemonics clash, in any language") {
    for (const QString& language : languages()) {
        CAPTURE(language);
        const InLanguage scope(language);
        Driver driver;
        checkMnemonics(labelsInWindow(driver.window));
        driver.open(sourcePath("resources/samples/distributed-out-of-memory.log"));
        for (QTabBar* tabs : driver.window.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                checkMnemonics(labelsInWindow(driver.window));
            }
        }
        for (const QMenu* menu : driver.window.findChildren<QMenu*>())
            checkMnemonics(labelsIn(*menu));
    }
}
