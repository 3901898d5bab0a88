"""What the two adventures say of each level."""

from .language import tr
from .state import Mode


def course_name(mode: Mode) -> str:
    return tr("Adventure", "探险") if mode == Mode.LEVEL else tr("The Minotaur", "牛头怪")


def level_title(mode: Mode, depth: int) -> str:
    word = "Level" if mode == Mode.LEVEL else "Puzzle"
    return tr(f"{word} {depth}", f"第 {depth} {'关' if mode == Mode.LEVEL else '题'}")


def level_name(mode: Mode, depth: int) -> str:
    return (_levels() if mode == Mode.LEVEL else _puzzles())[depth - 1][0]


def level_idea(mode: Mode, depth: int) -> str:
    """One line, which explains what is new."""
    return (_levels() if mode == Mode.LEVEL else _puzzles())[depth - 1][1]


def color_name(color: str) -> str:
    return tr(color, {"red": "红", "blue": "蓝", "green": "绿", "purple": "紫"}[color] + "色")


def _levels() -> list[tuple[str, str]]:
    english = [
        ("The Gate", "Walk to the chequered flag with the arrow keys."),
        ("First Glitter", "Gems lie in dead ends. Take them all for a second star."),
        ("The Miser's Cellar", "All gems, and no more steps than par: three stars."),
        ("The Red Door", "A door needs the key of its colour and shape."),
        ("The Long Hall", "Shift runs to the next junction. Backspace undoes."),
        ("Two Locks", "Each key lies in a side branch before its door."),
        ("The Locksmith", "Lost? H shows the way, but costs the third star."),
        ("Lights Out", "The lantern shows only what you have looked along."),
        ("A Key in the Dark", "A shut door stops the light, too."),
        ("The Crypt", "Replay a level that you know, to earn its third star."),
        ("The Wide Vault", "This maze scrolls. The small map shows where you are."),
        ("The Old City", "Three doors, and a long way between them."),
        ("The Catacombs", "Wide and dark at once. Your trail leads back."),
        ("Eye Level", "You are inside! Up walks, left and right turn."),
        ("Face to Face", "Down turns you about. V looks from above, for a star."),
        ("The Dungeon", "The compass and the small map keep you right."),
        ("The Treasury", "Lamps again, and four doors."),
        ("The Deep Cells", "Green marks on the floor are your own trail."),
        ("The Great Dark", "The largest maze of all."),
        ("The Last Stair", "Daylight is behind the fourth door."),
    ]
    chinese = [
        ("入门", "用方向键移动，到达方格旗。"),
        ("初见宝石", "宝石藏在死胡同里，全部拿到可得第二颗星。"),
        ("守财奴的地窖", "拿齐宝石，步数又不超过目标，就是三颗星。"),
        ("红门", "开门要用颜色和形状都相同的钥匙。"),
        ("长廊", "Shift 跑到下一个岔路口，Backspace 撤销。"),
        ("两道锁", "每把钥匙都在它那扇门之前的岔路里。"),
        ("锁匠", "迷路了？按 H 指路，但会失去第三颗星。"),
        ("熄灯", "灯笼只照亮你看过的通道。"),
        ("暗处的钥匙", "关着的门也会挡住灯光。"),
        ("地下墓室", "熟悉之后再玩一次，争取第三颗星。"),
        ("宽阔的宝库", "迷宫会滚动，小地图标出你的位置。"),
        ("古城", "三扇门，相隔很远。"),
        ("地下迷城", "又大又黑，沿着足迹可以回头。"),
        ("身临其境", "你在迷宫里面了！上键前进，左右键转向。"),
        ("面对面", "下键向后转，V 可以俯视，但会失去第三颗星。"),
        ("地牢", "靠指南针和小地图辨认方向。"),
        ("藏宝阁", "灯又亮了，这次有四扇门。"),
        ("深牢", "地上的绿色记号是你自己的足迹。"),
        ("无边黑暗", "这是最大的一座迷宫。"),
        ("最后的阶梯", "第四扇门后面就能重见天日。"),
    ]
    return tr(english, chinese)


def _puzzles() -> list[tuple[str, str]]:
    english = [
        ("Two Steps to One", "He takes two steps to your one, but walls stop him."),
        ("The Bait", "He goes sideways first. Lure him behind a wall."),
        ("Stand Still", "Space waits a turn, and lets him come."),
        ("The Long Way Round", "Trap him first, and only then make for the flag."),
        ("Ariadne's Thread", "Backspace undoes any number of moves, for nothing."),
        ("The Pen", "Look for a cell with three walls, and draw him in."),
        ("Bull's Eye", "He never steps away from you, not even round a wall."),
        ("The Dancing Floor", "H gives the next move, but costs a star."),
        ("Out and Back", "You may have to let him out of one trap for another."),
        ("The Double Axe", "Win in the fewest moves for the third star."),
        ("The Storerooms", "Think backward: where must he be when you leave?"),
        ("The Throne Room", "If he cannot go sideways, he tries up or down."),
        ("Wax and Feathers", "On the flag you are safe, however near he is."),
        ("The Pillar Hall", "A short wall holds him as well as a long one."),
        ("The King's Guest", "The way out often starts away from the flag."),
        ("Seven and Seven", "While he is trapped, you are free to walk far."),
        ("The Builder's Pride", "One trap is seldom enough now."),
        ("The Bellowing", "Take your time: the clock does not count here."),
        ("The Inmost Ring", "Lead him from trap to trap."),
        ("The Black Sail", "The ship is waiting."),
    ]
    chinese = [
        ("他两步你一步", "你走一步，他走两步，但墙能挡住他。"),
        ("诱饵", "他总是先横着走。把他引到墙后面去。"),
        ("按兵不动", "按 Space 原地等一回合，让他过来。"),
        ("绕个远路", "先把他困住，再走向旗子。"),
        ("公主的线团", "Backspace 可以随意撤销，不扣星。"),
        ("牛栏", "找一个三面是墙的格子，把他引进去。"),
        ("一根筋", "他从不远离你，连绕墙都不会。"),
        ("舞池", "H 提示下一步，但会失去一颗星。"),
        ("欲擒故纵", "有时要先放他出来，再引进下一个陷阱。"),
        ("双刃斧", "用最少的步数过关，可得第三颗星。"),
        ("库房", "倒着想：你离开的时候，他得在哪里？"),
        ("王座大厅", "横着走不通时，他才会竖着走。"),
        ("蜡和羽毛", "只要踏上旗子就安全，他再近也没用。"),
        ("石柱大厅", "一小段墙也能挡住他。"),
        ("国王的客人", "出路往往要从背对旗子开始。"),
        ("七男七女", "趁他被困住，你可以走得很远。"),
        ("巧匠的杰作", "到了这里，一个陷阱往往不够。"),
        ("吼声", "慢慢想，这里不比时间。"),
        ("迷宫深处", "把他从一个陷阱引到下一个。"),
        ("黑帆", "船在等你。"),
    ]
    return tr(english, chinese)
