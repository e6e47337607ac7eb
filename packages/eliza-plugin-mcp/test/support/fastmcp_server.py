# A FastMCP server, for the suite that meets Python's SDKs. Usage: stdio | http <port>
import asyncio
import sys

import fastmcp
from fastmcp import Context, FastMCP
from fastmcp.exceptions import ToolError
from pydantic import BaseModel

mcp = FastMCP("orders")
if not fastmcp.__version__.startswith("2."):
    from fastmcp_tasks import TasksExtension

    mcp.add_extension(TasksExtension())


class Order(BaseModel):
    id: int
    parents: list[int] | None = None


@mcp.tool
def next_order(order: Order) -> Order:
    return Order(id=order.id + 1, parents=order.parents)


@mcp.tool
async def count(to: int, ctx: Context) -> str:
    for step in range(1, to + 1):
        await ctx.report_progress(step, to)
        await asyncio.sleep(0.01)
    return "héllo 世界"


@mcp.tool(task=True)
async def archive(id: int) -> Order:
    await asyncio.sleep(0.3)
    return Order(id=id)


@mcp.tool
async def confirm(ctx: Context) -> str:
    answer = await ctx.elicit("Which team?", response_type=str)
    return f"{answer.action} {answer.data}"


@mcp.tool
def refuse() -> str:
    raise ToolError("No such order")


@mcp.resource("orders://{id}")
def order(id: str) -> str:
    return f"Order {id}"


@mcp.prompt
def greet(name: str) -> str:
    return f"Greet {name}"


if sys.argv[1] == "stdio":
    mcp.run(show_banner=False)
else:
    mcp.run(transport="http", host="127.0.0.1", port=int(sys.argv[2]), show_banner=False)
