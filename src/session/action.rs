//! What a button or a key does.

use crate::named::named;

named! {
    /// The ids are those of the buttons.
    pub enum Action {
        TabPlay = "tab-play",
        TabGames = "tab-games",
        TabLearn = "tab-learn",
        TabFriend = "tab-friend",
        MyGames = "my-games",
        Back = "back",
        Undo = "undo",
        Redo = "redo",
        Hint = "hint",
        Face1 = "face-1",
        Face2 = "face-2",
        Keep = "keep",
        Swap = "swap",
        AddTwo = "add-two",
        Confirm = "confirm",
        Cancel = "cancel",
        ShowStart = "show-start",
        Return = "return",
        Review = "review",
        NextMoment = "next-moment",
        Retry = "retry",
        Rematch = "rematch",
        NewMatch = "new-match",
        TakeSuggestion = "change-level",
        Resign = "resign",
        OfferDraw = "offer-draw",
        AcceptDraw = "accept-draw",
        DeclineDraw = "decline-draw",
        PreviousMatch = "previous-match",
        PlayTogether = "play-together",
        PlayByMessage = "play-by-message",
        Leave = "leave",
        Rejoin = "rejoin",
        RemoveFriend = "remove-friend",
        Decline = "decline",
        ShareInvitation = "invite-share",
        CopyInvitation = "invite-copy",
        SwitchSide = "switch-side",
        ShowInvitation = "show-invitation",
        MoveSeat = "move-seat",
        Share = "share",
        CopyGame = "copy-game",
        CopyDaily = "copy-daily",
        CopyEmbed = "copy-embed",
        Export = "export",
        TakeImportBack = "take-import-back",
        Erase = "erase",
        DownloadDamaged = "download-damaged",
        Dismiss = "dismiss",
        RetryEngine = "retry-engine",
        PuzzleNext = "puzzle-next",
        Mistakes = "mistakes",
        PuzzleDaily = "puzzle-daily",
        PuzzleHard = "puzzle-hard",
        PuzzleShare = "puzzle-share",
        PuzzleExit = "puzzle-exit",
        Explore = "explore",
        ExploreStep = "explore-step",
        ExploreAuto = "explore-auto",
        Deeper = "deeper",
        CopyMoves = "copy-moves",
        SaveRecord = "save-record",
        ExploreLink = "explore-link",
        ExplorePlay = "explore-play",
        ExploreExit = "explore-exit",
        LessonNext = "lesson-next",
        LessonOn = "lesson-on",
        LessonExit = "lesson-exit",
    }
}

impl Action {
    /// Whether it applies in every scene.
    pub(super) fn is_always_open(self) -> bool {
        use Action::*;
        let leads_elsewhere =
            [TabPlay, TabGames, TabLearn, TabFriend, MyGames, Back, PuzzleNext, PuzzleDaily, LessonNext];
        let starts_a_match = [PlayTogether, PlayByMessage, Erase];
        let leaves_the_board_alone = [Export, Dismiss, RetryEngine, CopyGame, CopyDaily, CopyEmbed];
        [&leads_elsewhere[..], &starts_a_match, &leaves_the_board_alone].concat().contains(&self)
    }
}
