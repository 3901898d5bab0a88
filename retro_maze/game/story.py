"""What the adventure says of each level."""

from .language import tr


def level_name(depth: int) -> str:
    return _levels()[depth - 1][0]


def level_idea(depth: int) -> str:
    """One line, which explains what is new."""
    return _levels()[depth - 1][1]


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
        ("The Locksmith", "Lost? H points to the next thing that you need."),
        ("Lights Out", "The lantern shows only what you have looked along."),
        ("A Key in the Dark", "A shut door stops the light, too."),
        ("The Crypt", "Replay a level that you know, to earn its third star."),
        ("The Wide Vault", "This maze scrolls. The small map shows where you are."),
        ("The Old City", "Three doors, and a long way between them."),
        ("The Catacombs", "Wide and dark at once. Your trail leads back."),
        ("Eye Level", "You are inside! Up walks, left and right turn."),
        ("Face to Face", "Down turns you about. V shows the map from above."),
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
        ("锁匠", "迷路了？按 H，指向下一件要找的东西。"),
        ("熄灯", "灯笼只照亮你看过的通道。"),
        ("暗处的钥匙", "关着的门也会挡住灯光。"),
        ("地下墓室", "熟悉之后再玩一次，争取第三颗星。"),
        ("宽阔的宝库", "迷宫会滚动，小地图标出你的位置。"),
        ("古城", "三扇门，相隔很远。"),
        ("地下迷城", "又大又黑，沿着足迹可以回头。"),
        ("身临其境", "你在迷宫里面了！上键前进，左右键转向。"),
        ("面对面", "下键向后转，V 切换到俯视图。"),
        ("地牢", "靠指南针和小地图辨认方向。"),
        ("藏宝阁", "灯又亮了，这次有四扇门。"),
        ("深牢", "地上的绿色记号是你自己的足迹。"),
        ("无边黑暗", "这是最大的一座迷宫。"),
        ("最后的阶梯", "第四扇门后面就是天光。"),
    ]
    return tr(english, chinese)
