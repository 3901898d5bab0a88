"""What the lesson on searching says."""

from retro_maze.maze import Cell
from retro_maze.maze.notation import cell_text
from retro_maze.maze.searches import SearchStep

from ..language import keyed, tr

Steps = tuple[SearchStep, SearchStep]  # the stack's and the queue's
Caption = tuple[str, ...]


def step_caption(steps: Steps) -> Caption:
    stack, queue = steps
    if stack.move == "start":
        return tr(
            (
                "Two searches, one maze",
                "A stack gives back its newest cell, and a queue its oldest.",
                "Both try left, up, right, down. This lesson is ours, not the author's.",
            ),
            (
                "同一个迷宫，两种搜索",
                "栈先取出最后放入的格子，队列先取出最早放入的格子。",
                "方向都按左、上、右、下。这一课是我们加的，不是原作者的。",
            ),
        )
    headlines = {
        "push": tr("Deeper, and wider", "栈向深处走，队列向四周扩"),
        "pop": tr("Dead end! The stack backtracks", "死胡同！栈要回溯"),
        "found": tr("The stack is at the exit", "栈已到达出口"),
    }
    return (
        headlines[stack.move],
        tr("Stack: ", "栈：") + _done(stack),
        tr("Queue: ", "队列：") + _done(queue),
    )


def _done(step: SearchStep) -> str:
    here, added = cell_text(step.here), step.added
    return {
        "push": tr(f"push {here}, the first untried neighbour.", f"没试过的邻格 {here} 入栈。"),
        "pop": tr(f"nothing is untried, so pop, back to {here}.", f"无路可试，出栈，退回 {here}。"),
        "spread": tr(
            f"take {here} from the front, and put {added} more at the back.",
            f"队头 {here} 出队，{added} 个邻格排入队尾。",
        ),
        "dead end": tr(
            f"take {here} from the front; it has no untried neighbour.",
            f"队头 {here} 出队，它没有未试过的邻格。",
        ),
        "found": tr(
            f"it has found the exit, after {len(step.visited)} cells.",
            f"访问 {len(step.visited)} 格后找到了出口。",
        ),
    }[step.move]


def question(is_of_queue: bool, is_pointing: bool) -> Caption:
    name = tr("queue", "队列") if is_of_queue else tr("stack", "栈")
    side = tr("right", "右") if is_of_queue else tr("left", "左")
    keys = "" if is_pointing else keyed(tr(" Or press P.", "也可以按 P。"), "")
    return (
        tr(f"Where does the {name} go next?", f"{name}下一步到哪一格？"),
        tr(f"Choose that cell in the maze on the {side}.", f"请在{side}边的迷宫里点出这一格。")
        + keys,
    )


def verdict(before: SearchStep, after: SearchStep, guess: Cell, is_of_queue: bool) -> Caption:
    here = cell_text(after.here)
    if before.move == "found":
        return tr("It has finished", "它已经结束"), _done(after)
    is_right = guess == after.here
    headline = tr("Right!", "答对了！") if is_right else tr(f"No, it is {here}", f"不对，是 {here}")
    if not is_of_queue:
        rule = tr("A stack goes on from its top cell.", "栈总是从栈顶的格子继续。")
    else:
        rule = tr(
            "A queue takes its front cell, the oldest.", "队列总是取出队头，也就是最早放入的格子。"
        )
    return headline, rule, _done(after).capitalize()


def ending(steps: Steps, has_loops: bool) -> Caption:
    if not has_loops:
        deep = len(steps[0].path) - 1
        return (
            tr(f"The same path: {deep} steps", f"同一条路，共 {deep} 步"),
            tr(
                "The author's maze has only one, so each must find it.",
                "原作者的迷宫只有一条路，两种搜索必然相同。",
            ),
            tr("Now open some walls", "现在拆几面墙试试") + keyed(tr(": press E.", "：按 E。"), ""),
        )
    return (
        _lengths(steps),
        tr(
            "The queue visits all cells 1 step away, then 2, then 3, as numbered,",
            "队列先访问一步远的格子，再访问两步远的，如图中数字，",
        ),
        tr(
            "so its path is a shortest. The stack keeps the first that it finds.",
            "所以它的路一定最短。栈只保留最先碰到的那条路。",
        ),
    )


def wall_advice(steps: Steps) -> Caption:
    return (
        _lengths(steps),
        tr("Choose a wall to open it, and again to shut it.", "点一面墙把它拆开，再点一次恢复。"),
        tr("Can you make the two paths part?", "能让两条路分开吗？"),
    )


def _lengths(steps: Steps) -> str:
    deep, wide = (len(step.path) - 1 for step in steps)
    return tr(f"Stack {deep} steps, queue {wide}", f"栈 {deep} 步，队列 {wide} 步")
