"""What the two adventures say of each level."""

from .language import keyed, tr


def color_name(color: str) -> str:
    return tr(color, {"red": "红", "blue": "蓝", "green": "绿", "purple": "紫"}[color] + "色")


def level_stories() -> list[tuple[str, str]]:
    """For each level, its name and one line that explains what is new."""
    english = [
        ("The Gate", "Walk to the chequered flag with the arrows."),
        ("First Glitter", "Gems lie in dead ends. Take them all for a second star."),
        ("The Miser's Cellar", "All gems, and no more steps than par: three stars."),
        ("The Red Door", "A door needs the key of its colour and shape."),
        (
            "The Long Hall",
            keyed(
                "Shift runs to the next junction. Backspace undoes.",
                "Tap a cell in line to run to it.",
            ),
        ),
        ("Two Locks", "Each key lies in a side branch before its door."),
        (
            "The Locksmith",
            keyed(
                "Lost? H shows the way, but costs the third star.",
                "Lost? A hint shows the way, but costs the third star.",
            ),
        ),
        ("Lights Out", "The lantern shows only what you have looked along."),
        ("A Key in the Dark", "A shut door stops the light, too."),
        ("The Crypt", "Replay a level that you know, to earn its third star."),
        ("The Wide Vault", "This maze scrolls. The small map shows where you are."),
        ("The Old City", "Three doors, and a long way between them."),
        ("The Catacombs", "Wide and dark at once. Your trail leads back."),
        ("Eye Level", "You are inside! Up walks, left and right turn."),
        (
            "Face to Face",
            keyed(
                "Down turns you about. V looks from above, for a star.",
                "Down turns you about. A look from above costs a star.",
            ),
        ),
        ("The Dungeon", "The compass and the small map keep you right."),
        ("The Treasury", "Lamps again, and four doors."),
        ("The Deep Cells", "Footprints on the floor are your own trail."),
        ("The Great Dark", "The largest maze of all."),
        ("The Last Stair", "Daylight is behind the fourth door."),
    ]
    chinese = [
        ("入门", "用方向键移动，到达方格旗。"),
        ("初见宝石", "宝石藏在死胡同里，全部拿到可得第二颗星。"),
        ("守财奴的地窖", "拿齐宝石，步数又不超过目标，就是三颗星。"),
        ("红门", "开门要用颜色和形状都相同的钥匙。"),
        (
            "长廊",
            keyed("Shift 跑到下一个岔路口，Backspace 撤销。", "轻点同一直线上的格子，就能跑过去。"),
        ),
        ("两道锁", "每把钥匙都在它那扇门之前的岔路里。"),
        (
            "锁匠",
            keyed("迷路了？按 H 指路，但会失去第三颗星。", "迷路了？提示指路，但会失去第三颗星。"),
        ),
        ("熄灯", "灯笼只照亮你看过的通道。"),
        ("暗处的钥匙", "关着的门也会挡住灯光。"),
        ("地下墓室", "熟悉之后再玩一次，争取第三颗星。"),
        ("宽阔的宝库", "迷宫会滚动，小地图标出你的位置。"),
        ("古城", "三扇门，相隔很远。"),
        ("地下迷城", "又大又黑，沿着足迹可以回头。"),
        ("身临其境", "你在迷宫里面了！上键前进，左右键转向。"),
        (
            "面对面",
            keyed(
                "下键向后转，V 可以俯视，但会失去第三颗星。",
                "下键向后转，可以俯视，但会失去第三颗星。",
            ),
        ),
        ("地牢", "靠指南针和小地图辨认方向。"),
        ("藏宝阁", "灯又亮了，这次有四扇门。"),
        ("深牢", "地上的脚印是你自己留下的。"),
        ("无边黑暗", "这是最大的一座迷宫。"),
        ("最后的阶梯", "第四扇门后面就能重见天日。"),
    ]
    return tr(english, chinese)


def puzzle_stories() -> list[tuple[str, str]]:
    """Each number has other puzzles, so a tip says only what the rules or the plans make true."""
    english = [
        ("Two Steps to One", "He takes two steps to your one, but walls stop him."),
        ("The Bait", "He goes sideways first. Lure him behind a wall."),
        (
            "Stand Still",
            keyed("Space waits a turn, and lets him come.", "Wait a turn, and let him come."),
        ),
        ("The Long Way Round", "The straight way to the flag loses. Go round."),
        (
            "Ariadne's Thread",
            keyed(
                "Backspace undoes any number of moves, for nothing.",
                "Undo any number of moves, for nothing.",
            ),
        ),
        ("The Pen", "You cannot outrun him: a wall must hold him."),
        ("Bull's Eye", "He never steps away from you, not even round a wall."),
        (
            "The Dancing Floor",
            keyed(
                "H gives the next move, but costs a star.",
                "A hint gives the next move, but costs a star.",
            ),
        ),
        ("Out and Back", "The best escape is at least twice the straight way."),
        ("The Double Axe", "Win in the fewest moves for the third star."),
        ("The Storerooms", "Think backward: where must he be when you leave?"),
        ("The Throne Room", "If he cannot go sideways, he tries up or down."),
        ("Wax and Feathers", "On the flag you are safe, however near he is."),
        ("The Pillar Hall", "In line with you, one wall before him holds him."),
        ("The King's Guest", "Before you step, count where his two steps end."),
        ("Seven and Seven", "He stands still while no step brings him nearer."),
        (
            "The Builder's Pride",
            keyed(
                "Stuck? H also says whether you can still win.",
                "Stuck? A hint also says whether you can still win.",
            ),
        ),
        ("The Bellowing", "Take your time: only moves count."),
        ("The Inmost Ring", "He only follows, so you choose where he goes."),
        ("The Black Sail", "The ship is waiting."),
    ]
    chinese = [
        ("他两步你一步", "你走一步，他走两步，但墙能挡住他。"),
        ("诱饵", "他总是先横着走。把他引到墙后面去。"),
        ("按兵不动", keyed("按 Space 原地等一回合，让他过来。", "原地等一回合，让他过来。")),
        ("绕个远路", "直奔旗子一定会被抓住，得绕个弯。"),
        ("公主的线团", keyed("Backspace 可以随意撤销，不扣星。", "可以随意撤销，不扣星。")),
        ("牛栏", "你跑不过他，得靠墙挡住他。"),
        ("一根筋", "他从不远离你，连绕墙都不会。"),
        ("舞池", keyed("H 提示下一步，但会失去一颗星。", "提示会给出下一步，但会失去一颗星。")),
        ("欲擒故纵", "最好的走法，步数也至少是直路的两倍。"),
        ("双刃斧", "用最少的步数过关，可得第三颗星。"),
        ("库房", "倒着想：你离开的时候，他得在哪里？"),
        ("王座大厅", "横着走不通时，他才会竖着走。"),
        ("蜡和羽毛", "只要踏上旗子就安全，他再近也没用。"),
        ("石柱大厅", "和你同行或同列时，面前一道墙就能挡住他。"),
        ("国王的客人", "落脚之前，先数数他两步会走到哪里。"),
        ("七男七女", "只要没有一步能靠近你，他就不动。"),
        (
            "巧匠的杰作",
            keyed("卡住了？H 还能告诉你是否已经无解。", "卡住了？提示还能告诉你是否已经无解。"),
        ),
        ("吼声", "慢慢想，这里只比步数。"),
        ("迷宫深处", "他只会跟着你，他去哪里由你决定。"),
        ("黑帆", "船在等你。"),
    ]
    return tr(english, chinese)
