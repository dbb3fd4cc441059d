"""Challenges, matches and the work that waits on them."""

import secrets

from django.db import models

from battlearena.web.models.accounts import User


def new_table_id() -> str:
    """Unguessable, because an invitation is nothing but the table's address."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))


def new_secret() -> str:
    return secrets.token_hex(16)


class Table(models.Model):
    """A challenge, and then the match that it becomes."""

    class Status(models.TextChoices):
        OPEN = "open"
        PLAYING = "playing"
        FINISHED = "finished"
        VOID = "void"
        CANCELLED = "cancelled"

    NOT_OVER = (Status.OPEN, Status.PLAYING)
    BEGUN = (Status.PLAYING, Status.FINISHED)

    id = models.CharField(primary_key=True, max_length=12, default=new_table_id)
    game = models.CharField(max_length=8)
    title = models.CharField(max_length=80)
    terms = models.JSONField()
    host = models.ForeignKey(User, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    listed = models.BooleanField(default=True)
    rated = models.BooleanField(default=False)
    forum = models.BooleanField(default=False)
    """Played in a forum thread. The site holds the hands, draws the first player and takes the result."""
    in_person = models.BooleanField(default=False)
    """Played at a real table. It has a result that an Arena Master entered, and no log."""
    clock = models.PositiveIntegerField(default=0)
    """Seconds allowed for each move; 0 is no clock."""
    follows = models.ForeignKey("self", models.SET_NULL, null=True, related_name="rematches")
    sequel_to = models.OneToOneField("self", models.SET_NULL, null=True, related_name="sequel")
    """The draft that led to this fight, or the tag fight that led to this final."""
    created = models.DateTimeField(auto_now_add=True)

    secret = models.CharField(max_length=32, default=new_secret)
    """The site's part of the seed. Nobody sees it until the match is over."""
    record_head = models.BinaryField(default=b"")
    """The record without its steps. It holds the sealed hands."""
    snapshot = models.BinaryField(default=b"")
    last_hash = models.CharField(max_length=64, default="")

    version = models.PositiveIntegerField(default=0)
    """Raised by every change that a watcher should hear of."""
    entry_count = models.PositiveIntegerField(default=0)
    waiting_on = models.PositiveSmallIntegerField(null=True)
    deadline = models.DateTimeField(null=True)
    proposal = models.JSONField(null=True)
    """A manual ruling that awaits approval."""
    paused = models.DateTimeField(null=True)
    """When the rules failed. The match is still being played, but waits for an Arena Master."""

    winner = models.PositiveSmallIntegerField(null=True)
    reason = models.CharField(max_length=300, default="")
    """With `winner`, a copy of the latest Outcome."""
    ended = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["status", "listed", "-created"]),
            models.Index(fields=["status", "-created"]),
            models.Index(fields=["-created"]),
            # Streams poll this, and so never read the long rows.
            models.Index(fields=["id", "version"]),
        ]

    def get_absolute_url(self) -> str:
        return f"/t/{self.id}"

    @property
    def over(self) -> bool:
        return self.status in (Table.Status.FINISHED, Table.Status.VOID)


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats")
    bot = models.CharField(max_length=12, default="")
    invited = models.ForeignKey(User, models.SET_NULL, null=True, related_name="invitations")
    lineup = models.TextField(default="")
    """Sealed. A team becomes public when the fight starts; a hand only if its owner shows it.

    Until a sequel's seat is taken, it is what its player builds on.
    """
    sat = models.DateTimeField(null=True)
    """When the lineup was sealed."""
    shown = models.BooleanField(default=False)
    nonce = models.CharField(max_length=64, default="")
    """The player's part of the seed."""
    orders = models.JSONField(default=dict)
    """Standing orders, or how far to pass ahead. They are private."""
    to_move = models.BooleanField(default=False)
    offers_draw = models.BooleanField(default=False)
    conceded = models.BooleanField(default=False)
    ended = models.DateTimeField(null=True)
    """The table's, on each player's first seat at it, so that an index lists a player's past matches."""

    class Meta:
        ordering = ["index"]
        constraints = [models.UniqueConstraint(fields=["table", "index"], name="one_seat_at_each_place")]
        indexes = [models.Index(fields=["user", "to_move"]), models.Index(fields=["user", "-ended", "table"])]

    @property
    def taken(self) -> bool:
        return bool(self.user_id or self.bot)

    @property
    def name(self) -> str:
        return self.user.username if self.user else f"{self.bot.title()} bot" if self.bot else ""


class Entry(models.Model):
    """One numbered item of a table's log."""

    class Kind(models.TextChoices):
        STEP = "step"
        TALK = "talk"
        NOTICE = "notice"
        UNDONE = "undone", "A step that was rolled back"

    table = models.ForeignKey(Table, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=6, choices=Kind)
    step = models.BinaryField(default=b"")
    """A step of the record. Its choice, its hash and some of its events are secret."""
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    text = models.TextField(default="")
    """A post or a notice; or the scoreboard after a step."""
    removed = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_entry_for_each_number")]


class Report(models.Model):
    """One player's word on how a forum match ended. It counts for nothing until the other confirms it."""

    class Status(models.TextChoices):
        PENDING = "pending"
        CONFIRMED = "confirmed"
        DISPUTED = "disputed"
        WITHDRAWN = "withdrawn"
        REFUTED = "refuted"

    table = models.ForeignKey(Table, models.CASCADE, related_name="reports")
    seat = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    winner = models.PositiveSmallIntegerField(null=True)
    thread = models.TextField(default="")
    """Empty when a result is simply proposed."""
    findings = models.JSONField(null=True)
    """The referee's, made without the hands until the thread is confirmed."""
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]


class Fault(models.Model):
    """An exception in the rules, kept for a bug report."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="faults")
    during = models.CharField(max_length=40)
    """Such as "a bot's turn"."""
    error = models.CharField(max_length=80)
    """Only the exception's class, since its message could name a sealed card."""
    report = models.BinaryField()
    """It holds the whole record, seed and hands included."""
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]


class Pulse(models.Model):
    """One row: when a worker was last known to be running."""

    beat = models.DateTimeField()


class Job(models.Model):
    """Work for a worker to do when it is due. A table has at most one of each kind."""

    kind = models.CharField(max_length=12)
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")
    run = models.OneToOneField("Run", models.CASCADE, null=True, related_name="+")
    """The lab's work has this in place of a table."""
    due = models.DateTimeField(db_index=True)
    ticket = models.CharField(max_length=32, default=new_secret)
    """Changes whenever the job is claimed or set again, so that only its latest holder can strike it off."""
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "kind"], name="one_job_of_each_kind")]

    @property
    def subject(self) -> str:
        """The id of its table or its run."""
        return self.table_id or self.run_id or ""
