#pragma once

#include "editor/art/notice_bar.h"
#include "editor/document/recovery.h"

namespace editor {

class Workspace;

/// Offers the levels that were open when an editor crashed. Until it is answered, they stay on offer.
class RecoveryBar : public NoticeBar {
    Q_OBJECT

public:
    RecoveryBar(Workspace& workspace, QWidget* parent);
    ~RecoveryBar() override;

    void offer();

private:
    void restore();
    void askToDiscard();
    void showOffer();

    Workspace& workspace_;
    std::vector<Recovery::Leftover> leftovers_;
};

} // namespace editor
