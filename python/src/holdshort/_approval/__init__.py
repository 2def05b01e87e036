from .decorator import requires_approval
from .gate import ApprovalOptions

__all__ = ["ApprovalOptions", "requires_approval"]
