import asyncio

from euchre.tables.live.turnstile import Turnstile


async def passing_by_turn(crowd, cancelled=()):
    """Who got through a turnstile for three, in each turn of the event loop in which any did."""
    turnstile, turns = Turnstile(3), [[]]

    async def go(number):
        await turnstile.go_through()
        turns[-1].append(number)

    tasks = [asyncio.create_task(go(number)) for number in range(crowd)]
    await asyncio.sleep(0)
    for number in cancelled:
        tasks[number].cancel()
    for _ in range(2 * crowd):
        turns.append([])
        await asyncio.sleep(0)
    return [turn for turn in turns if turn]


def test_a_crowd_passes_a_few_at_a_time_and_in_order():
    assert asyncio.run(passing_by_turn(8)) == [[0, 1, 2], [3, 4, 5], [6, 7]]


def test_one_who_gives_up_takes_nobodys_place():
    assert asyncio.run(passing_by_turn(8, cancelled=[4])) == [[0, 1, 2], [3, 5, 6], [7]]


def test_a_lone_caller_who_comes_again_and_again_lets_others_run():
    async def interleaved():
        turnstile, order = Turnstile(2), []
        asyncio.get_running_loop().call_soon(order.append, "other")
        for number in range(4):
            await turnstile.go_through()
            order.append(number)
        return order

    assert asyncio.run(interleaved()) == [0, 1, "other", 2, 3]
