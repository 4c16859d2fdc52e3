#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace puzzlebox::ui {
namespace {

void prepare(QMessageBox& box, const Message& text) {
    box.setWindowTitle(QObject::tr("Puzzlebox"));
    box.setTextFormat(Qt::PlainText);
    box.setText(text.text());
}

} // namespace

bool confirm(QWidget* parent, const Message& question, const Message& action) {
    QMessageBox box(parent);
    prepare(box, question);
    QPushButton* accept = box.addButton(action.text(), QMessageBox::DestructiveRole);
    accept->setObjectName("confirm");
    box.setDefaultButton(box.addButton(QObject::tr("Cancel"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == accept;
}

void showError(QWidget* parent, const Message& error) {
    QMessageBox box(parent);
    prepare(box, error);
    box.addButton(QObject::tr("Close"), QMessageBox::RejectRole);
    box.exec();
}

std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                                         const std::vector<FileKind>& kinds,
                                         const QString& folder) {
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters.append(QString("%1 (*.%2)").arg(kind.label, kind.suffix));
    }
    QFileDialog dialog(parent, title, folder);
    const auto chosenKind = [&] {
        return static_cast<std::size_t>(
            std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0));
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.front().suffix);
    dialog.selectFile(name);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&] { dialog.setDefaultSuffix(kinds[chosenKind()].suffix); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return SaveChoice{dialog.selectedFiles().front(), chosenKind()};
}

std::optional<int> askWhich(QWidget* parent, const Message& question,
                            const std::vector<Message>& answers) {
    QMessageBox box(QMessageBox::Question, {}, question.text(), QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const Message& answer : answers) {
        buttons << box.addButton(answer.text(), QMessageBox::AcceptRole);
    }
    box.exec();
    const auto index = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return index >= 0 ? std::optional(index) : std::nullopt;
}

} // namespace puzzlebox::ui
